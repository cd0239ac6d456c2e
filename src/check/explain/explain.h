/* Names the known mistake that accounts for all that a failing program does, if there is one. */
#ifndef MALPAN_CHECK_EXPLAIN_EXPLAIN_H
#define MALPAN_CHECK_EXPLAIN_EXPLAIN_H

#include "check/judge/judge.h"

enum diagnosis_state {
    DIAGNOSIS_SKIPPED,    /* there was nothing to diagnose, or it was not asked for */
    DIAGNOSIS_UNFINISHED, /* it was interrupted, or ran out of time */
    DIAGNOSIS_FINISHED    /* a mistake is named, or no known one fits */
};

struct cause {
    enum diagnosis_state state;
    struct diagnosis diagnosis;
    bool has_tried_variety; /* so it means something if every answer is the same */
};

/* Start from {0}. */
struct explain {
    const struct diagnosing *hooks;
    void *diagnoser;
    size_t observed;
    double deadline;
};

bool explain(struct explain *self, struct executor *executor, const struct check_request *request,
             const struct ruling *ruling, struct observations *seen, struct cause *cause);
void explain_free(struct explain *self);

bool all_answers_are_alike(const struct observations *seen);

#endif
