#include "check/explain/lineup.h"

#include <stdlib.h>

#include "check/explain/evidence.h"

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

static void line_up(struct lineup *lineup, struct diagnosis suspect,
                    const struct observation *failure)
{
    if (reproduces(suspect.quirks, failure)) {
        lineup->suspects[lineup->count++] = suspect;
    }
}

malpan_status lineup_begin(struct lineup *lineup, const struct observation *failure)
{
    const malpan_game *game = failure->position->game;
    *lineup = (struct lineup){0};
    lineup->suspects = calloc(MAX_VARIANTS * (MAX_VARIANTS + 1) / 2, sizeof *lineup->suspects);
    if (!lineup->suspects) {
        return MALPAN_NO_MEMORY;
    }
    if (answered_right(failure)) {
        return MALPAN_OK;
    }
    struct variant variants[MAX_VARIANTS];
    const struct variant *end = variants + variants_of(game, variants);
    for (const struct variant *one = variants; one < end; one++) {
        line_up(lineup, diagnosis_of(*one), failure);
    }
    for (const struct variant *one = variants; one < end; one++) {
        for (const struct variant *other = one + 1; other < end; other++) {
            if (variants_combine(game, *one, *other)) {
                line_up(lineup, diagnosis_of_pair(*one, *other), failure);
            }
        }
    }
    return MALPAN_OK;
}

void lineup_hear(struct lineup *lineup, const struct inquiry *inquiry)
{
    for (; lineup->heard < inquiry->count; lineup->heard++) {
        const struct observation *observation = &inquiry->observations[lineup->heard];
        if (!within_contest(observation->position)) {
            continue;
        }
        size_t kept = 0;
        for (size_t i = 0; i < lineup->count; i++) {
            if (reproduces(lineup->suspects[i].quirks, observation)) {
                lineup->suspects[kept++] = lineup->suspects[i];
            }
        }
        lineup->count = kept;
    }
}

void lineup_free(struct lineup *lineup)
{
    free(lineup->suspects);
    *lineup = (struct lineup){0};
}
