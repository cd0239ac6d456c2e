/* No answer is held against a learner unless the problem's references stand by it. */
#ifndef MALPAN_CHECK_MAKE_CORROBORATE_H
#define MALPAN_CHECK_MAKE_CORROBORATE_H

#include "check/make/workshop.h"

/* Start from {0}. It may be used again. */
struct corroboration {
    int place; /* of the reference */
    size_t next;
    const struct test_case *doubted;
};

/* Judges the references on the cases, and blames the problem if one fails. A slow one is let off.
 * The one that made an answer is asked again only `in_full`, and then in a new process. */
bool corroborate(struct corroboration *self, struct executor *executor,
                 const struct workshop *workshop, const struct test_case *const *cases,
                 size_t count, bool in_full);

#endif
