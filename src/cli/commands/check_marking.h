/* The cases that a class's scores are counted on, besides the given ones. They are the same for
 * every student, whatever the language. */
#ifndef MALPAN_CLI_COMMANDS_CHECK_MARKING_H
#define MALPAN_CLI_COMMANDS_CHECK_MARKING_H

#include "cli/commands/check_options.h"

/* For a folder: those that `gen --suite` would make, if it can make any. Call it while the process
 * has one thread. False after a complaint. */
bool make_marking_cases(struct check_options *options, struct case_list *cases);

/* For a game: an even sample of its designed cases, once those have been made. False when memory
 * runs out. */
bool sample_marking_cases(const struct problem *problem, struct case_list *cases);

#endif
