#include "games/problem/candidates.h"

#include <stdlib.h>

bool may_be_special_case(const struct game_run *run)
{
    const malpan_position *position = run->position;
    return position->rows * position->columns == 1 && run->outcome.is_right;
}

bool reproduces(quirk_set quirks, const struct game_run *run)
{
    if (may_be_special_case(run)) {
        return true;
    }
    int64_t answer = mistaken_answer(run->position, quirks);
    return answer == ANY_ANSWER || (run->outcome.has_answer && run->outcome.answer == answer);
}

bool same_names(const struct diagnosis *one, const struct diagnosis *other)
{
    /* A pair is always in the order of variants_of. */
    return one->mistakes[0] == other->mistakes[0] && one->mistakes[1] == other->mistakes[1];
}

bool derails(const struct diagnosis *candidate)
{
    return candidate->mistakes[0]->derails;
}

static void add_singles(struct candidates *candidates, const struct variant *variants,
                        const struct variant *end, bool derailing)
{
    for (const struct variant *one = variants; one < end; one++) {
        if (one->mistake->derails == derailing) {
            candidates->items[candidates->count++] = diagnosis_of(*one);
        }
    }
}

malpan_status candidates_begin(struct candidates *candidates, const struct game_run *failure)
{
    const malpan_game *game = failure->position->game;
    *candidates = (struct candidates){0};
    candidates->items = calloc(MAX_VARIANTS * (MAX_VARIANTS + 1) / 2, sizeof *candidates->items);
    if (!candidates->items) {
        return MALPAN_NO_MEMORY;
    }
    if (failure->outcome.is_right) {
        return MALPAN_OK;
    }
    struct variant variants[MAX_VARIANTS];
    const struct variant *end = variants + variants_of(game, variants);
    add_singles(candidates, variants, end, false);
    for (const struct variant *one = variants; one < end; one++) {
        for (const struct variant *other = one + 1; other < end; other++) {
            if (variants_combine(game, *one, *other)) {
                candidates->items[candidates->count++] = diagnosis_of_pair(*one, *other);
            }
        }
    }
    add_singles(candidates, variants, end, true);
    return MALPAN_OK;
}

/* A program that runs out of time is no sign of derailing, and is slow to run again. */
static bool fits(const struct diagnosis *candidate, const struct game_run *run)
{
    return !(run->outcome.timed_out && derails(candidate)) && reproduces(candidate->quirks, run);
}

void candidates_filter(struct candidates *candidates, const struct game_runs *runs)
{
    for (; candidates->seen < runs->count; candidates->seen++) {
        const struct game_run *run = &runs->items[candidates->seen];
        size_t kept = 0;
        for (size_t i = 0; i < candidates->count; i++) {
            if (fits(&candidates->items[i], run)) {
                candidates->items[kept++] = candidates->items[i];
            }
        }
        candidates->count = kept;
    }
}
