/* From the source to a failure that new processes have confirmed, or to a pass. */
#ifndef MALPAN_CHECK_JUDGE_JUDGE_H
#define MALPAN_CHECK_JUDGE_JUDGE_H

#include "check/explore/explore.h"

struct ruling {
    struct program program;
    bool is_built;
    struct notes build_notes, notes;
    struct text errors, folder; /* of the build */

    size_t cases;                /* all of them, or those up to the failure and that one too */
    struct observation *failure; /* NULL if there is none */
    enum case_origin origin;     /* of its case */
    bool is_erratic;             /* that case passes at times, which would mislead any search */
};

/* Start from {0}, and set the first. */
struct judge {
    struct explorer *explorer; /* which adds cases once the others have passed */
    struct source source;
    size_t next_case;
    struct reruns reruns;
    struct program whole; /* a function's file as a program */
    bool is_program, solves_other, has_tried_as_written;
};

/* It adds to `seen`, as the next two phases do. */
bool judge(struct judge *self, struct executor *executor, const struct check_request *request,
           struct observations *seen, struct ruling *ruling);
void judge_free(struct judge *self);
void ruling_free(struct ruling *ruling);

/* It ran, and was not merely slow. */
static inline bool has_fault(const struct ruling *ruling)
{
    const struct judgement *failure = ruling->failure ? ruling->failure->failure : NULL;
    return failure && failure->verdict != VERDICT_CE && !notes_have(&failure->notes, note_too_slow);
}

#endif
