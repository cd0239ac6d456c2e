/* Makes a failing input small, and keeps it within the contest's limits. */
#ifndef MALPAN_CHECK_EXPLAIN_SHRINK_H
#define MALPAN_CHECK_EXPLAIN_SHRINK_H

#include "teaching/suite.h"

struct shrinker {
    /* Sets *first to the place of the first case that fails in the same way, or to their number. */
    malpan_status (*judge)(const struct suite *cases, size_t *first, void *user);
    void *user;
    int width;       /* how many cases to judge at once; the result does not depend on it */
    int guesses;     /* how many random inputs to judge when no plain cut fails any more */
    double deadline; /* nothing is judged once os_clock() has passed this */
};

/* Replaces the case, which the caller owns, by ever smaller ones that fail. Smaller means fewer
 * cells, then fewer pieces, then a shorter game, then a plainer board. */
malpan_status shrink(const struct shrinker *shrinker, struct test_case *failing);

#endif
