/* How many of a set of cases the program passes, when no failure ends the run. */
#ifndef MALPAN_CHECK_SCORE_SCORE_H
#define MALPAN_CHECK_SCORE_SCORE_H

#include "check/judge/judge.h"

struct score {
    size_t passed, total;
    /* It passed them all, and failed some other case. That one is counted too, so that no wrong
     * program has full marks. */
    bool counts_counterexample;
    /* The same for two programs that fail the same cases in the same way, with the same output. */
    uint64_t fingerprint;
};

/* Start from {0}. */
struct scorer {
    size_t next; /* among the given cases, and then the marking ones */
    struct reruns reruns;
};

/* If the ruling was a pass and one of these cases fails, that becomes its failure. */
bool score(struct scorer *self, struct executor *executor, const struct check_request *request,
           struct observations *seen, struct ruling *ruling, struct score *result);

#endif
