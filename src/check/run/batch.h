/* Many cases, run on all of a host's lanes. What comes of it does not depend on their number. */
#ifndef MALPAN_CHECK_RUN_BATCH_H
#define MALPAN_CHECK_RUN_BATCH_H

#include "check/build/program.h"
#include "check/run/judge.h"

struct batch {
    /* The caller fills these in, and leaves the rest at zero. */
    struct program *program;
    const struct test_case *cases;
    size_t count;
    bool stops_at_failure;
    int *timeouts_left; /* the batch is abandoned when this has counted down to 0; may be NULL */

    size_t reached; /* about where it has got to, for program->waiting to show */
    struct judgement *judgements;
    size_t judged; /* all the cases, or those up to the first failure and that one too */
    double busy;   /* seconds that the program ran for, summed over the lanes */
};

/* False if it was abandoned, or the program became unwanted or could not be run: then see
 * program->trouble. Call batch_free whatever is returned. */
bool batch_run(struct batch *batch);
void batch_free(struct batch *batch);

/* Adds the position as the program is to find it on standard input. */
void batch_write_input(const struct program *program, const malpan_position *position,
                       struct text *out);

#endif
