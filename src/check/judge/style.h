/*
 * Function or program? Where a problem takes both, a file may look like both: a function often has
 * a main to try it out, and a program often has a helper called solution. So the function comes
 * first, and the file is a program only if it reads input and one of these holds:
 *
 *     it has no such function, as its text shows, or else its build or its first run;
 *     the function fails, and the whole program does better on the same case.
 */
#ifndef MALPAN_CHECK_JUDGE_STYLE_H
#define MALPAN_CHECK_JUDGE_STYLE_H

#include "check/observations.h"
#include "check/request.h"

/* These two go by the request and the text alone. */
bool looks_like_function(const struct check_request *request, const struct source *source);
bool looks_like_program(const struct language *language, const struct source *source);

/* It has yet to be built. */
struct program program_of(const struct check_request *request, bool is_function);

/* Builds the whole program, and says whether it does better than its function, which failed so on
 * the first of its cases or a later one. */
bool try_whole_program(struct executor *executor, struct program *whole,
                       const struct observation *failure, bool was_first, bool *is_better);

/* Does the program solve the other problem that its text suggests? */
bool try_other_problem(struct executor *executor, const struct program *program, bool *solves);

#endif
