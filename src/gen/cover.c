#include "gen/cover.h"
#include "teaching/design.h"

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

static void take(struct cover_choice *candidate, struct coverage *coverage)
{
    if (!candidate->chosen) {
        candidate->chosen = true;
        coverage->twice |= coverage->once & candidate->caught;
        coverage->once |= candidate->caught;
    }
}

static int gain_of(struct cover_choice candidate, struct coverage coverage)
{
    return candidate.chosen ? 0 : __builtin_popcountll(candidate.caught & ~coverage.twice);
}

/* Twice, because a real program may make a mistake in a way that is not quite any of its forms. */
static void choose(struct cover_choice *candidates, const struct suite *designed)
{
    size_t last = designed->count - 1;
    size_t longest = 0;
    for (size_t i = 0; i <= last; i++) {
        longest = designed->cases[i].expected >= designed->cases[longest].expected ? i : longest;
    }
    struct coverage coverage = {0};
    take(&candidates[0], &coverage);
    take(&candidates[last], &coverage);
    take(&candidates[longest], &coverage);
    for (;;) {
        size_t best = 0;
        for (size_t i = 1; i <= last; i++) {
            best =
                gain_of(candidates[i], coverage) > gain_of(candidates[best], coverage) ? i : best;
        }
        if (gain_of(candidates[best], coverage) == 0) {
            return;
        }
        take(&candidates[best], &coverage);
    }
}

static malpan_status add_chosen(struct suite *suite, const struct suite *designed,
                                const malpan_game *game)
{
    struct cover_choice *candidates = calloc(designed->count, sizeof *candidates);
    if (!candidates) {
        return MALPAN_NO_MEMORY;
    }
    struct variant variants[MAX_VARIANTS];
    int count = variants_of(game, variants);
    for (size_t i = 0; i < designed->count; i++) {
        candidates[i].caught = caught_by(&designed->cases[i], variants, count);
    }
    choose(candidates, designed);
    malpan_status status = MALPAN_OK;
    for (size_t i = 0; i < designed->count && status == MALPAN_OK; i++) {
        if (candidates[i].chosen) {
            const struct test_case *test = &designed->cases[i];
            status = suite_add(suite, position_copy(test->position), test->name);
        }
    }
    free(candidates);
    return status;
}

malpan_status suite_add_cover(struct suite *suite, const malpan_game *game)
{
    struct suite designed = {0};
    malpan_status status = design_suite(&designed, game);
    if (status == MALPAN_OK) {
        status = add_chosen(suite, &designed, game);
    }
    suite_free(&designed);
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
