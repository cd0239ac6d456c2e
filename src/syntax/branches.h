/* Instrumenting a program to see which parts of it run: each body of a function, a loop or a branch
 * begins with a tick, whose site is its statement's place in the outline, from 1. */
#ifndef MALPAN_SYNTAX_BRANCHES_H
#define MALPAN_SYNTAX_BRANCHES_H

#include "syntax/outline.h"

/* The line on which the statement's body begins, or 0 if it gets no tick. */
int line_of_branch(const struct outline *outline, int statement);

void add_branch_ticks(const struct outline *outline, const char *tick, struct text *out);

#endif
