/* A build of a program, with all that says how its runs are made and judged. */
#ifndef MALPAN_CHECK_PROGRAM_H
#define MALPAN_CHECK_PROGRAM_H

#include "base/run.h"
#include "languages/request.h"
#include "problem/extras.h"

enum answer_form {
    ANSWER_PRINTED,
    ANSWER_NUMBERED, /* printed as "#1 5", by a program that reads a count of tests first */
    ANSWER_RETURNED  /* by a function, whose harness sends the event "returned 5" */
};

struct program {
    const struct problem *problem;
    const char *name; /* of its file, if it is one of the problem's own */
    struct build_request build;
    enum answer_form form;
    bool is_plain;      /* a whole program, for a problem that also takes a function */
    bool is_as_written; /* it is run with no allowance that a judge would not make */
    struct limits limits;
};

/* A function, or a command that stands for one, whose answer may be any value. */
static inline bool answers_with_value(const struct program *program)
{
    return has_values(program->problem) && program->build.role <= ROLE_REFERENCE;
}

/* It has yet to be built. Sanitizers take time and memory of their own. */
static inline struct program with_sanitizers(const struct program *program)
{
    struct program sanitized = *program;
    sanitized.build.is_sanitized = true;
    sanitized.limits.seconds = 2 * program->limits.seconds + 5;
    sanitized.limits.memory = 2 * program->limits.memory + 512 * MEGABYTE;
    return sanitized;
}

/* It lets a report say that a program is right but slow, and how slow. */
static inline double grace_of(const struct program *program)
{
    enum { MOST_GRACE = 5 };
    return program->limits.seconds < MOST_GRACE ? program->limits.seconds : MOST_GRACE;
}

#endif
