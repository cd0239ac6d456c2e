/* The checker's own notes. Those of builds and harnesses are in languages/protocol.h. */
#ifndef MALPAN_CHECK_NOTES_H
#define MALPAN_CHECK_NOTES_H

#include "languages/protocol.h"

/* Why there was nothing to run. */
extern const struct note note_empty, note_no_code, note_other_solution, note_no_function,
    note_later_misfit;
/* How one run went wrong. */
extern const struct note note_no_output, note_last_line, note_first_line, note_extra_output,
    note_character_code, note_exit_status, note_crash_after_answer, note_not_integer,
    note_printed_answer, note_never_returned, note_no_value, note_other_type,
    note_unreadable_result, note_asleep, note_too_slow, note_never_ended, note_over_limit,
    note_writes_file, note_confined, note_checker;
/* What further runs showed. */
extern const struct note note_sanitized, note_same_answer, note_varies, note_plain_input,
    note_test_count, note_shrink_stopped, note_browser_slow, note_browser_compiler;
/* What a second look at a pass showed. */
extern const struct note note_judge_time, note_hazard, note_memory_error, note_answer_changes,
    note_unset;

#endif
