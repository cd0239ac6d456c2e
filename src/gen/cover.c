#include "gen/cover.h"

#include <stdlib.h>

/* A bit for each variant of a game, in the order of variants_of. */
typedef uint64_t variant_set;

static variant_set caught_by(const struct test_case *test, const struct variant *variants,
                             int count)
{
    variant_set caught = 0;
    for (int i = 0; i < count; i++) {
        caught |= (variant_set)mistake_shows(test->position, variants[i].quirks, test->expected)
                  << i;
    }
    return caught;
}

struct cover_choice {
    variant_set caught;
    bool chosen;
};

/* How often each variant has been caught. */
struct coverage {
    variant_set once, twice;
};

static void take(struct cover_choice *choice, struct coverage *coverage)
{
    if (!choice->chosen) {
        choice->chosen = true;
        coverage->twice |= coverage->once & choice->caught;
        coverage->once |= choice->caught;
    }
}

static int gain_of(struct cover_choice choice, struct coverage coverage)
{
    return choice.chosen ? 0 : __builtin_popcountll(choice.caught & ~coverage.twice);
}

/* Twice, because a real program may make a mistake in a way that is not quite any of its forms. */
static void choose(struct cover_choice *choices, const struct suite *designed)
{
    const struct test_case *cases = designed->cases;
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
            best = gain_of(choices[i], coverage) > gain_of(choices[best], coverage) ? i : best;
        }
        if (gain_of(choices[best], coverage) == 0) {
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
        struct test_case test = designed->cases[i];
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

void list_mistakes_caught(const struct test_case *test, struct text *out)
{
    struct variant variants[MAX_VARIANTS];
    int count = variants_of(test->position->game, variants);
    variant_set caught = caught_by(test, variants, count);
    const char *gap = "";
    for (int next = 0; next < count;) {
        const struct mistake *mistake = variants[next].mistake;
        variant_set forms = 0;
        for (; next < count && variants[next].mistake == mistake; next++) {
            forms |= (variant_set)1 << next;
        }
        if (caught & forms) {
            text_format(out, (caught & forms) == forms ? "%s%s" : "%s(%s)", gap, mistake->id);
            gap = " ";
        }
    }
}
