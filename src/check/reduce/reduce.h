/* From a failure to the smallest that fails alike, and what a sanitizer sees there. */
#ifndef MALPAN_CHECK_REDUCE_REDUCE_H
#define MALPAN_CHECK_REDUCE_REDUCE_H

#include "check/judge/judge.h"
#include "check/reduce/cutter.h"

struct counterexample {
    const struct observation *failure; /* which a process of its own has shown */
    bool is_made;                      /* by shrinking, and not merely a smaller one of the cases */
    bool is_drawn_anew;                /* from a new input, and not from the first failure */
    bool is_least;                     /* it was cut until nothing more could be */
    struct text sanitizer;
    struct notes notes;
    struct diagnosis diagnosis; /* if it accounts for these runs too */
};

enum { MOST_FAILURES = 8 };

/* Start from {0}. */
struct reduce {
    struct observation *failures[MOST_FAILURES]; /* the first, and the last few that it became */
    int count;
    const struct case_source *source;
    void *shrinker;
    size_t first_proposal;
    struct cutter cutter;
    struct observation *smaller;
    double deadline, work;
    struct program sanitized;
    struct reruns reruns;
};

/* The counterexample is a true one at every moment. */
bool reduce(struct reduce *self, struct executor *executor, const struct check_request *request,
            const struct ruling *ruling, const struct diagnosis *diagnosis,
            const struct explorer *explorer, struct observations *seen,
            struct counterexample *smallest);
void reduce_free(struct reduce *self);

#endif
