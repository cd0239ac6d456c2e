/* Inputs or cases for their own sake, and the verdict on one input, with no solution to check. */
#ifndef MALPAN_CHECK_MAKE_PRODUCE_H
#define MALPAN_CHECK_MAKE_PRODUCE_H

#include "check/make/recipes.h"
#include "check/make/tally.h"
#include "check/prepare/prepare.h"

/* Start from {0}. */
struct production {
    struct maker maker;
    struct cookbook cookbook;
    struct tally inputs;
    int64_t made, tried, in_vain;
    size_t largest; /* bytes */
    int ceiling;    /* of their sizes */
    struct discards discards;
};

/* Does what `request->commission` asks. */
bool produce(struct production *self, struct executor *executor, const struct problem *given,
             struct check_request *request, struct preparation *preparation);
void production_free(struct production *self);

#endif
