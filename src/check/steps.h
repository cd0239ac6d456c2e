/* A checker's steps. Those that reach the verdict are in verdict_steps.c and style_steps.c, those
 * that find out why are in cause_steps.c, and those that look for the faulty line are in findings/.
 */
#ifndef MALPAN_CHECK_STEPS_H
#define MALPAN_CHECK_STEPS_H

#include "check/state.h"

extern const struct check_step build_step, judge_step, test_count_step, confirm_step,
    confirm_shrunk_step;

extern const struct check_step choose_style_step, try_program_step, rebuild_function_step,
    other_game_step;

/* From the request and the text alone. */
bool may_be_function(const struct checker *checker);
/* Goes back to the build, and says so, if the notes show that a program has no function to call. */
bool begin_again_if_program(struct checker *checker, const struct notes *notes);

extern const struct check_step diagnose_step, model_shrink_step, shrink_step, build_sanitized_step,
    sanitize_step, same_answer_step;

extern const struct check_step survey_step, pattern_step, ask_moves_step, build_watched_step,
    find_loop_step, map_variables_step, follow_variables_step, begin_edits_step, build_edits_step,
    trust_copies_step, sift_step, try_suite_step, build_checked_fix_step, check_bounds_step,
    build_fix_step, judge_fix_step, rebuild_step;

#endif
