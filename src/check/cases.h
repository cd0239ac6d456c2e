/* The cases of a check, in the order that they are run. Many checks may share them. */
#ifndef MALPAN_CHECK_CASES_H
#define MALPAN_CHECK_CASES_H

#include "teaching/suite.h"

enum case_origin { FROM_LAST_CHECK, FROM_USER, FROM_DESIGN, FROM_RANDOM, ORIGIN_COUNT };

/* Fill in the first three, and the suites that are not made here. */
struct check_cases {
    const malpan_game *game;
    int64_t seed;
    bool only_given; /* no other input is to be run, not even for a diagnosis */

    struct suite suites[ORIGIN_COUNT];
    struct random random;
};

/* Makes the designed cases, and random ones up to that count, unless they are there already. */
malpan_status check_cases_make(struct check_cases *cases, size_t random_count);

void check_cases_free(struct check_cases *cases);

#endif
