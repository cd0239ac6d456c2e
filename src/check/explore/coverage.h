/* Which branches of a solution the cases have reached. */
#ifndef MALPAN_CHECK_EXPLORE_COVERAGE_H
#define MALPAN_CHECK_EXPLORE_COVERAGE_H

#include "check/executor.h"
#include "syntax/outline.h"

enum { MOST_UNREACHED = 8 };

/* Start from {0}. */
struct coverage {
    enum { NOT_BEGUN, TRACING, ALL_REACHED, UNKNOWN } state;
    size_t traced; /* cases */
    struct outline outline;
    bool *is_unreached; /* for each statement */
    struct text mutant;
    struct program program;
};

/* Runs a traced copy of the program on the small cases from `first` on. Unless `is_new` is NULL, it
 * is set for each of them, from 0, that reached anything new. */
bool trace_cases(struct coverage *self, struct executor *executor, const struct program *program,
                 const struct case_list *cases, size_t first, bool *is_new);

/* Puts down the first lines of the outermost bodies that never ran, and returns how many there are,
 * which may be more. */
int list_unreached(const struct coverage *self, int lines[MOST_UNREACHED]);

void coverage_free(struct coverage *self);

#endif
