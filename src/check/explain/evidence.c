#include "check/explain/evidence.h"

#include <stdlib.h>

enum { MOST_AT_ONCE = 64 };

malpan_status inquiry_note(struct inquiry *inquiry, const malpan_position *position,
                           int64_t expected, struct outcome outcome)
{
    if (inquiry->count == inquiry->capacity) {
        size_t capacity = inquiry->capacity ? 2 * inquiry->capacity : 256;
        struct observation *grown = realloc(inquiry->observations, capacity * sizeof *grown);
        if (!grown) {
            return MALPAN_NO_MEMORY;
        }
        inquiry->observations = grown;
        inquiry->capacity = capacity;
    }
    malpan_position *copy = position_copy(position);
    if (!copy) {
        return MALPAN_NO_MEMORY;
    }
    inquiry->observations[inquiry->count++] = (struct observation){copy, expected, outcome};
    return MALPAN_OK;
}

void inquiry_free(struct inquiry *inquiry)
{
    for (size_t i = 0; i < inquiry->count; i++) {
        malpan_position_free(inquiry->observations[i].position);
    }
    free(inquiry->observations);
    inquiry->observations = NULL;
    inquiry->count = inquiry->capacity = 0;
}

const struct observation *evidence_find(const struct inquiry *inquiry,
                                        const malpan_position *position)
{
    for (size_t i = 0; i < inquiry->count; i++) {
        if (position_equal(inquiry->observations[i].position, position)) {
            return &inquiry->observations[i];
        }
    }
    return NULL;
}

malpan_status evidence_gather(struct inquiry *inquiry, const struct test_case *cases, size_t count)
{
    malpan_status status = MALPAN_OK;
    for (size_t next = 0; next < count && status == MALPAN_OK;) {
        const malpan_position *positions[MOST_AT_ONCE];
        int64_t expected[MOST_AT_ONCE];
        size_t taken = 0;
        for (; next < count && taken < MOST_AT_ONCE; next++) {
            if (!evidence_find(inquiry, cases[next].position)) {
                positions[taken] = cases[next].position;
                expected[taken++] = cases[next].expected;
            }
        }
        struct outcome outcomes[MOST_AT_ONCE] = {{0}};
        if (taken > 0 && !inquiry->run(positions, taken, outcomes, inquiry->user)) {
            return MALPAN_CANCELLED;
        }
        for (size_t i = 0; i < taken && status == MALPAN_OK; i++) {
            status = inquiry_note(inquiry, positions[i], expected[i], outcomes[i]);
        }
    }
    return status;
}

bool answered_right(const struct observation *observation)
{
    return observation->outcome.has_answer && observation->outcome.answer == observation->expected;
}

bool within_contest(const malpan_position *position)
{
    return position->game->validate(position, NULL, NULL);
}
