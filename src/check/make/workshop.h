/* The problem's own programs, built. */
#ifndef MALPAN_CHECK_MAKE_WORKSHOP_H
#define MALPAN_CHECK_MAKE_WORKSHOP_H

#include "check/executor.h"
#include "check/request.h"

/* Start from {0}. Each list is in the order of the problem's materials. */
struct workshop {
    const struct materials *materials;
    struct program programs[MOST_MATERIALS];
    bool is_built[MOST_MATERIALS];
    bool needs_fresh[MOST_MATERIALS]; /* it has been seen to fail in a warm process */
    int reference;                    /* the one that gives the answers, or -1 */

    struct build_request builds[MOST_MATERIALS];
    int next;
};

/* Builds those whose role is among the bits of `roles`. Of several references one is enough. */
bool open_workshop(struct workshop *self, struct executor *executor,
                   const struct check_request *request, unsigned roles);

/* False for NULL too. */
static inline bool can_answer(const struct workshop *self)
{
    return self && self->materials && self->reference >= 0;
}

bool has_program(const struct workshop *self, int place, enum role role);

/* Runs of that program, whose output is kept. */
void plan_work(const struct workshop *self, struct executor *executor, int place);

#endif
