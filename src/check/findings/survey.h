/* The failing program on many small cases. The searches for its fault start from these. */
#ifndef MALPAN_CHECK_FINDINGS_SURVEY_H
#define MALPAN_CHECK_FINDINGS_SURVEY_H

#include "teaching/suite.h"

enum { MOST_SURVEYED = 256 };

/* Start from {0}. */
struct survey {
    struct suite cases;
    struct sighting {
        bool failed;
        double seconds;
        uint64_t traits;
    } sightings[MOST_SURVEYED];
    struct random random;
    int trait; /* the one that is being tested */
};

#endif
