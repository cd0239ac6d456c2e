/* A second look at a program that has passed every case: would the file pass at a judge? It may
 * have passed by an allowance of malpan's, or by luck. */
#ifndef MALPAN_CHECK_AUDIT_AUDIT_H
#define MALPAN_CHECK_AUDIT_AUDIT_H

#include "check/audit/unset.h"
#include "check/judge/judge.h"

struct objection {
    enum {
        NO_OBJECTION,
        REFUSED_AS_WRITTEN, /* no judge builds it */
        FAILS_AS_WRITTEN,
        PASSES_BY_LUCK
    } kind;
    const struct observation *failure; /* for the last two */
    struct notes notes;                /* on it, or else warnings */
    bool test_call_is_harmless;
};

/* Start from {0}. */
struct audit {
    struct source source;
    struct program program; /* as it is being run */
    struct observations seen;
    struct reruns reruns;
    double deadline;
    struct unset unset;
};

/* `passes` are all the cases that it has passed. */
bool audit(struct audit *self, struct executor *executor, const struct check_request *request,
           const struct ruling *ruling, const struct observations *passes,
           struct objection *objection);
void audit_free(struct audit *self);

#endif
