#include "gen/cover.h"

#include <stdlib.h>

/* In the order of variants_of. */
struct variant_set {
    bool has[MAX_VARIANTS];
};

static struct variant_set caught_by(const struct game_case *test, const struct variant *variants,
                                    int count)
{
    struct variant_set caught = {0};
    for (int i = 0; i < count; i++) {
        caught.has[i] = variant_shows(test->position, variants[i], test->expected);
    }
    return caught;
}

struct cover_choice {
    struct variant_set caught;
    bool chosen;
};

/* How often each variant has been caught. */
struct coverage {
    int times[MAX_VARIANTS];
};

static void take(struct cover_choice *choice, struct coverage *coverage)
{
    for (int i = 0; i < MAX_VARIANTS && !choice->chosen; i++) {
        coverage->times[i] += choice->caught.has[i];
    }
    choice->chosen = true;
}

static int gain_of(const struct cover_choice *choice, const struct coverage *coverage)
{
    int gain = 0;
    for (int i = 0; i < MAX_VARIANTS && !choice->chosen; i++) {
        gain += choice->caught.has[i] && coverage->times[i] < 2;
    }
    return gain;
}

/* Twice, because a real program may make a mistake in a way that is not quite any of its forms. */
static void choose(struct cover_choice *choices, const struct suite *designed)
{
    const struct game_case *cases = designed->cases;
    struct variant variants[MAX_VARIANTS];
    int count = variants_of(cases->position->game, variants);
    size_t first = 0;
    while (cases[first].is_rare) {
        first++;
    }
    size_t last = first;
    size_t longest = first;
    for (size_t i = first; i < designed->count; i++) {
        if (!cases[i].is_rare) {
            choices[i].caught = caught_by(&cases[i], variants, count);
            longest = cases[i].expected >= cases[longest].expected ? i : longest;
            last = i;
        }
    }
    struct coverage coverage = {0};
    take(&choices[first], &coverage);
    take(&choices[last], &coverage);
    take(&choices[longest], &coverage);
    for (;;) {
        size_t best = first;
        for (size_t i = first; i <= last; i++) {
            best = gain_of(&choices[i], &coverage) > gain_of(&choices[best], &coverage) ? i : best;
        }
        if (gain_of(&choices[best], &coverage) == 0) {
            return;
        }
        take(&choices[best], &coverage);
    }
}

malpan_status take_cover(struct suite *designed, struct suite *cover)
{
    struct cover_choice *choices = calloc(designed->count, sizeof *choices);
    if (!choices) {
        return MALPAN_NO_MEMORY;
    }
    choose(choices, designed);
    malpan_status status = MALPAN_OK;
    size_t left = 0;
    for (size_t i = 0; i < designed->count; i++) {
        struct game_case test = designed->cases[i];
        if (choices[i].chosen && status == MALPAN_OK) {
            status = suite_add(cover, test.position, test.name);
        } else {
            designed->cases[left++] = test;
        }
    }
    designed->count = left;
    free(choices);
    return status;
}

void list_mistakes_caught(const struct game_case *test, struct text *out)
{
    struct variant variants[MAX_VARIANTS];
    int count = variants_of(test->position->game, variants);
    struct variant_set caught = caught_by(test, variants, count);
    const char *gap = "";
    for (int next = 0; next < count;) {
        const struct mistake *mistake = variants[next].mistake;
        bool some = false;
        bool all = true;
        for (; next < count && variants[next].mistake == mistake; next++) {
            some = some || caught.has[next];
            all = all && caught.has[next];
        }
        if (some) {
            text_format(out, all ? "%s%s" : "%s(%s)", gap, mistake->id);
            gap = " ";
        }
    }
}
