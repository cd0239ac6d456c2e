#include "check/candidates.h"

#include <stdlib.h>

bool reproduces(quirk_set quirks, const struct observation *observation)
{
    int64_t answer = mistaken_answer(observation->position, quirks);
    return answer == ANY_ANSWER ||
           (observation->outcome.has_answer && observation->outcome.answer == answer);
}

bool same_names(const struct diagnosis *one, const struct diagnosis *other)
{
    /* A pair is always in the order of variants_of. */
    return one->mistakes[0] == other->mistakes[0] && one->mistakes[1] == other->mistakes[1];
}

static void consider(struct candidates *candidates, struct diagnosis candidate,
                     const struct observation *failure)
{
    if (reproduces(candidate.quirks, failure)) {
        candidates->items[candidates->count++] = candidate;
    }
}

malpan_status candidates_begin(struct candidates *candidates, const struct observation *failure)
{
    const malpan_game *game = failure->position->game;
    *candidates = (struct candidates){0};
    candidates->items = calloc(MAX_VARIANTS * (MAX_VARIANTS + 1) / 2, sizeof *candidates->items);
    if (!candidates->items) {
        return MALPAN_NO_MEMORY;
    }
    if (answered_right(failure)) {
        return MALPAN_OK;
    }
    struct variant variants[MAX_VARIANTS];
    const struct variant *end = variants + variants_of(game, variants);
    for (const struct variant *one = variants; one < end; one++) {
        consider(candidates, diagnosis_of(*one), failure);
    }
    for (const struct variant *one = variants; one < end; one++) {
        for (const struct variant *other = one + 1; other < end; other++) {
            if (variants_combine(game, *one, *other)) {
                consider(candidates, diagnosis_of_pair(*one, *other), failure);
            }
        }
    }
    return MALPAN_OK;
}

void candidates_filter(struct candidates *candidates, const struct observations *observations)
{
    for (; candidates->seen < observations->count; candidates->seen++) {
        const struct observation *observation = &observations->items[candidates->seen];
        size_t kept = 0;
        for (size_t i = 0; i < candidates->count; i++) {
            if (reproduces(candidates->items[i].quirks, observation)) {
                candidates->items[kept++] = candidates->items[i];
            }
        }
        candidates->count = kept;
    }
}

void candidates_free(struct candidates *candidates)
{
    free(candidates->items);
    *candidates = (struct candidates){0};
}
