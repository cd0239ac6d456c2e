/* The runs of the learner's program that a check has made, in order. */
#ifndef MALPAN_CHECK_OBSERVATIONS_H
#define MALPAN_CHECK_OBSERVATIONS_H

#include "check/executor.h"

struct observation {
    const struct test_case *test;
    struct outcome outcome;
    struct judgement *failure; /* NULL after a pass */
    double seconds;
};

/* Start from {0}. An observation stays where it is in memory. */
struct observations {
    struct observation **items;
    size_t count;
    struct notes tolerated; /* of any run */
    double slowest_pass;    /* seconds */
    bool has_warm;
};

/* Adds the last job's runs that count, and takes their texts. False if one of them was not made. */
bool observe(struct observations *seen, struct executor *executor);

/* The same for one of them, as a run of that case. NULL if it was not made. */
struct observation *observe_one(struct observations *seen, struct executor *executor, size_t index,
                                const struct test_case *test);

/* NULL if the case has not been run. */
struct observation *observations_find(const struct observations *seen,
                                      const struct test_case *test);

/* Drops those of this very case, which is about to be freed. */
void observations_forget(struct observations *seen, const struct test_case *test);

/* Adds runs of the first few cases that have different answers. */
void add_varied_runs(struct executor *executor);

void observations_free(struct observations *seen);

/* What new processes showed of a failure. */
struct reruns {
    bool passed, varied; /* any of them */
};

/* Runs a failure again, if there is need. One in a warm process, or near a limit, counts for
 * nothing beside the reruns, so it becomes the first of them to fail, or else a pass. */
bool confirm(struct executor *executor, const struct program *program,
             struct observation *observation, struct reruns *reruns);

static inline bool fails_alike(struct outcome one, struct outcome failure)
{
    return one.fault == failure.fault && one.is_right == failure.is_right;
}

static inline bool same_outcome(struct outcome one, struct outcome other)
{
    return one.fault == other.fault && one.has_answer == other.has_answer &&
           (!one.has_answer || one.answer == other.answer);
}

#endif
