/* A function's input: its arguments, with a line break or a comma between them. Each may have a
 * name, as in "n = 5", which is passed over. */
#ifndef MALPAN_PROBLEM_ARGUMENTS_H
#define MALPAN_PROBLEM_ARGUMENTS_H

#include "problem/problem.h"

/* Adds a canonical line for each, after its name if `names` has one for each, as in "n, edges".
 * That may be NULL. If they are not all values, it adds the input as it is and returns false. */
bool arguments_write_lines(struct slice input, const char *names, struct text *out);

/* Adds them as a harness reads them: see languages/protocol.h. The answer may be empty. */
void arguments_write_tokens(struct slice input, struct slice answer, struct text *out);

/* Are its input and its answer values? */
bool is_function_case(const struct test_case *test);

/* The problem's own, or else what its given cases show. */
struct signature signature_of(const struct problem *problem);
/* Makes it fit this case too. */
void widen_signature(struct signature *signature, const struct test_case *test);

#endif
