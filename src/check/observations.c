#include "check/observations.h"

#include <stdlib.h>

static void forget_failure(struct observation *observation)
{
    if (observation->failure) {
        judgement_free(observation->failure);
    }
    free(observation->failure);
    observation->failure = NULL;
}

malpan_status observation_update(struct observation *observation, struct judgement *judgement)
{
    struct judgement *failure = NULL;
    if (judgement->verdict != VERDICT_AC) {
        failure = malloc(sizeof *failure);
        if (!failure) {
            return MALPAN_NO_MEMORY;
        }
        *failure = *judgement;
        judgement->got = judgement->errors = judgement->prints = (struct text){0};
    }
    forget_failure(observation);
    observation->failure = failure;
    observation->outcome = judgement->outcome;
    return MALPAN_OK;
}

malpan_status observations_add(struct observations *observations, const struct test_case *test,
                               struct judgement *judgement)
{
    if (observations->count == observations->capacity) {
        size_t capacity = observations->capacity ? 2 * observations->capacity : 256;
        struct observation *grown = realloc(observations->items, capacity * sizeof *grown);
        if (!grown) {
            return MALPAN_NO_MEMORY;
        }
        observations->items = grown;
        observations->capacity = capacity;
    }
    struct observation added = {.position = position_copy(test->position),
                                .expected = test->expected};
    if (!added.position || observation_update(&added, judgement) != MALPAN_OK) {
        malpan_position_free(added.position);
        return MALPAN_NO_MEMORY;
    }
    observations->items[observations->count++] = added;
    return MALPAN_OK;
}

struct observation *observations_find(const struct observations *observations,
                                      const malpan_position *position)
{
    for (size_t i = observations->count; i-- > 0;) {
        if (position_equal(observations->items[i].position, position)) {
            return &observations->items[i];
        }
    }
    return NULL;
}

void observations_free(struct observations *observations)
{
    for (size_t i = 0; i < observations->count; i++) {
        malpan_position_free(observations->items[i].position);
        forget_failure(&observations->items[i]);
        text_free(&observations->items[i].sanitizer);
    }
    free(observations->items);
    *observations = (struct observations){0};
}

bool answered_right(const struct observation *observation)
{
    return observation->outcome.has_answer && observation->outcome.answer == observation->expected;
}

bool fails_alike(const struct observation *observation, const struct observation *failure)
{
    return observation && observation->outcome.fault == failure->outcome.fault &&
           answered_right(observation) == answered_right(failure);
}

bool same_outcome(struct outcome one, struct outcome other)
{
    return one.fault == other.fault && one.has_answer == other.has_answer &&
           (!one.has_answer || one.answer == other.answer);
}
