/* A checker's steps. Those that reach the verdict are in verdict_steps.c, and those that find out
 * why are in cause_steps.c. */
#ifndef MALPAN_CHECK_STEPS_H
#define MALPAN_CHECK_STEPS_H

#include "check/state.h"

extern const struct check_step build_step, judge_step, test_count_step, confirm_step,
    confirm_shrunk_step;

extern const struct check_step diagnose_step, model_shrink_step, shrink_step, build_sanitized_step,
    sanitize_step, same_answer_step;

#endif
