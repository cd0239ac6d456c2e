/* Before any solution is judged: builds the problem's own programs, and tries them and the given
 * cases on each other. */
#ifndef MALPAN_CHECK_PREPARE_PREPARE_H
#define MALPAN_CHECK_PREPARE_PREPARE_H

#include "check/make/corroborate.h"
#include "check/make/maker.h"

/* Inputs that were passed over, and why the first of them was. Start from {0}. */
struct discards {
    size_t count;
    char name[128];    /* of that input */
    const char *judge; /* the name of the file that turned it down */
    char why[160];     /* may be empty */
};

void add_discard(struct discards *discards, const struct candidate *candidate);
/* For one that has made nothing but those. */
void blame_origin(struct executor *executor, const char *name, const struct discards *discards);

/* Start from {0}. */
struct preparation {
    /* The check's own, with the cases that stand. Its materials are the given problem's. */
    struct problem problem;
    struct workshop workshop;
    struct discards left_out; /* of the given inputs */

    struct maker maker;
    struct corroboration corroboration;
    int list;
    size_t next;
};

/* Has the problem anything that needs this phase? */
bool needs_preparing(const struct problem *problem);

/* Points the request to the check's own problem. `roles` is as for open_workshop. */
bool prepare(struct preparation *self, struct executor *executor, const struct problem *given,
             struct check_request *request, unsigned roles);
void preparation_free(struct preparation *self);

#endif
