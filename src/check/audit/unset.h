/* Which variable is read before it is set? Each mutant gives one of them a 0 where it is declared,
 * and the one that then gives the right answer has it. */
#ifndef MALPAN_CHECK_AUDIT_UNSET_H
#define MALPAN_CHECK_AUDIT_UNSET_H

#include "check/executor.h"

enum { MOST_UNSET = 64 };

/* Start from {0}. Mutant 0 is the program itself. */
struct unset {
    struct text mutants[MOST_UNSET];
    int lines[MOST_UNSET];
    size_t count;
    struct program program;
    int line; /* of the declaration that was found, or 0 */
};

/* For a sanitized program that gives a wrong answer on that case. */
bool find_unset(struct unset *self, struct executor *executor, const struct program *sanitized,
                const struct test_case *test);
void unset_free(struct unset *self);

#endif
