/* A mutant that has passed the sample is a fix only once it has been built and judged just as the
 * learner's program was. */
#ifndef MALPAN_CHECK_REPAIR_VALIDATE_H
#define MALPAN_CHECK_REPAIR_VALIDATE_H

#include "check/repair/baseline.h"
#include "check/request.h"

/* Start from {0}, and fill in the first group. */
struct validation {
    const struct check_request *request;
    const struct program *program, *batch;
    size_t mutant; /* of that batch */
    const char *source;
    const struct test_case *counterexample;
    const struct sample *in_bounds; /* cases on which it has yet to be seen to keep within them */
    struct random *random;
    double deadline;

    enum { REFUTED, PASSED, OUT_OF_TIME } result;
    const struct test_case *refutation; /* if a case refuted it */
    int score;                          /* on that */
    size_t cases;                       /* that it passed */
    int64_t work;

    struct program build;
    struct text text;
};

bool validate(struct validation *self, struct executor *executor);

#endif
