/* The failing program on many cases, and what those that it fails on have in common. */
#ifndef MALPAN_CHECK_LOCATE_SURVEY_H
#define MALPAN_CHECK_LOCATE_SURVEY_H

#include "check/reduce/reduce.h"

enum { MOST_SURVEYED = 256 };

/* What the failures share, or with no trait just how many there are. */
struct pattern {
    const char *trait; /* a sentence, to be translated */
    int failed, tried; /* of the cases that have the trait; both are 0 if nothing was found */
    int others;        /* that lack it, and all passed */
};

/* Start from {0}. */
struct survey {
    struct sighting {
        const struct test_case *test;
        bool failed, ran_away;
        uint64_t traits;
    } sightings[MOST_SURVEYED];
    size_t count;
    struct pattern pattern;
    bool is_cut_short; /* by the deadline */

    struct random random;
    int trait;        /* that is being tested */
    size_t first_new; /* of the sightings that test it */
};

bool survey(struct survey *self, struct executor *executor, const struct ruling *ruling,
            const struct observations *seen, const struct observation *smallest, double deadline);

#endif
