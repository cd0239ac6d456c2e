/* Asks for further runs until one account of a program's output stands alone, or none does. These
 * are the hooks of struct diagnosing. */
#ifndef MALPAN_GAMES_PROBLEM_DIAGNOSE_H
#define MALPAN_GAMES_PROBLEM_DIAGNOSE_H

#include "problem/extras.h"

void *diagnoser_new(const struct problem *problem);
malpan_status diagnoser_observe(void *state, const struct test_case *test, struct outcome outcome);
malpan_status diagnoser_next(void *state, struct case_list *cases, bool *is_done,
                             struct diagnosis *diagnosis);
bool diagnoser_allows_crash(const void *state, const struct test_case *test);
void diagnoser_free(void *state);

bool diagnosis_accounts_for(const struct problem *problem, const struct diagnosis *diagnosis,
                            const struct test_case *test, struct outcome outcome);

#endif
