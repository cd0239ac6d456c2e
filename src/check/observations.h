/* The runs that a check has made, in order. */
#ifndef MALPAN_CHECK_OBSERVATIONS_H
#define MALPAN_CHECK_OBSERVATIONS_H

#include "check/judge.h"
#include "teaching/suite.h"

struct observation {
    malpan_position *position;
    int64_t expected;
    struct outcome outcome;
    struct judgement *failure; /* NULL after a pass */
    struct text sanitizer;     /* what one found on this position */
};

/* Start from {0}. An item stays where it is in the list, but not in memory. */
struct observations {
    struct observation *items;
    size_t count, capacity;
};

/* Each takes the judgement's texts. The second replaces what was seen. */
malpan_status observations_add(struct observations *observations, const struct test_case *test,
                               struct judgement *judgement);
malpan_status observation_update(struct observation *observation, struct judgement *judgement);

/* NULL if the position has not been run. */
struct observation *observations_find(const struct observations *observations,
                                      const malpan_position *position);

void observations_free(struct observations *observations);

/* It may have failed all the same, as by crashing afterwards. */
bool answered_right(const struct observation *observation);

/* Does the one, which may be NULL, fail in the way that the other does? */
bool fails_alike(const struct observation *observation, const struct observation *failure);

bool same_outcome(struct outcome one, struct outcome other);

#endif
