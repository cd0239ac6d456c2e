/* `malpan check --feedback`: a page for each student. Without the flag, each does nothing. */
#ifndef MALPAN_CLI_COMMANDS_CHECK_FEEDBACK_H
#define MALPAN_CLI_COMMANDS_CHECK_FEEDBACK_H

#include "class/students.h"
#include "cli/commands/check_options.h"
#include "view/class.h"

/* Makes each student's `feedback` the whole path of a page that is theirs alone, and makes sure
 * that none would destroy a file. False after a complaint. */
bool plan_feedback(const struct call *call, struct students *students, struct file_uses *uses);

/* For the rows that are finished, which are the students' in order. False after a complaint. */
bool save_feedback(const struct call *call, const struct students *students,
                   const struct class_table *table);

#endif
