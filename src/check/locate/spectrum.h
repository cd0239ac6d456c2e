/* Which statements ran in the cases that fail, and which in those that pass. */
#ifndef MALPAN_CHECK_LOCATE_SPECTRUM_H
#define MALPAN_CHECK_LOCATE_SPECTRUM_H

#include "syntax/outline.h"

/* A bit for each case of a sample. The first is the counterexample's. */
typedef uint64_t case_set;

static inline int count_cases(case_set cases)
{
    return __builtin_popcountll(cases);
}

/* Start from {0}. */
struct spectrum {
    struct outline outline;
    case_set *entered; /* for each statement that is a head, the cases that went into its body */
    case_set failures, passes; /* that were traced */
};

/* False when memory runs out. */
bool spectrum_begin(struct spectrum *spectrum, const struct syntax *syntax, const char *source);
/* The events are those of the program that write_traced gives. */
void spectrum_add(struct spectrum *spectrum, int place, bool passes, const char *events);
void spectrum_free(struct spectrum *spectrum);

/* The cases that entered the statement's block. Some may have left it before they came that far.
 * With no trace of the counterexample, it is all of them. */
case_set cases_near(const struct spectrum *spectrum, int statement);

/* The branch that best tells the failures from the passes. */
struct suspect {
    int line; /* of its head, or 0 if none does */
    int failures, all_failures, passes, all_passes;
};

struct suspect find_suspect(const struct spectrum *spectrum);

#endif
