/* Finds a class's students among the files, folders and zips of a command line. */
#ifndef MALPAN_CLI_COMMANDS_CHECK_SUBMISSIONS_H
#define MALPAN_CLI_COMMANDS_CHECK_SUBMISSIONS_H

#include "class/students.h"
#include "cli/commands/check_options.h"

/* Declares all that may be a student's work as an input. `words` is for their remarks, and `marks`
 * is where a roster's copy goes, or NULL. False after a complaint, as when there are none. Free the
 * students either way. */
bool find_submissions(const struct check_options *options, const char *marks, translator words,
                      struct students *students, struct file_uses *uses);

#endif
