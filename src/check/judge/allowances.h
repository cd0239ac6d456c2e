/* An allowance is for seeing past a habit to the real fault. A program that does as well without it
 * must not get it, or it might take a way that it never would at a judge. */
#ifndef MALPAN_CHECK_JUDGE_ALLOWANCES_H
#define MALPAN_CHECK_JUDGE_ALLOWANCES_H

#include "check/observations.h"

/* Has an allowance been made in this run that may have changed its course for the worse? */
bool is_worth_trying_as_written(const struct judgement *judgement);

/* Runs the program as it is written, on that case and a few others, and says whether it copes. */
bool try_as_written(struct executor *executor, const struct program *program,
                    const struct test_case *test, bool *copes);

/* The first string with a #, as in "#1 answer"; or -1. */
int find_test_label(const struct source *source);

/* The note, with the line that it is about if the source shows one. */
struct note place_note(const struct source *source, struct note note);

#endif
