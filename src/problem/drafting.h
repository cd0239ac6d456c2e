/* A first format for a problem, from its cases, and some inputs to judge a format by. */
#ifndef MALPAN_PROBLEM_DRAFTING_H
#define MALPAN_PROBLEM_DRAFTING_H

#include "problem/problem.h"

enum { SAMPLE_INPUTS = 3 };

/* Studies the smallest of the given cases, as many as fit, and leaves them in order of size. There
 * must be one. `statement` may be NULL. Returns how many, or 0 if no format came of them. */
size_t draft_from_cases(struct problem *problem, const char *statement, translator words,
                        struct text *draft);

/* Adds up to SAMPLE_INPUTS that are small enough to read, and different if they can be. */
void sample_inputs(const struct format *format, struct case_list *inputs);

#endif
