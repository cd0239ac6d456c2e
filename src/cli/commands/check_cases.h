/* `malpan check --cases`: the user's own inputs for a game, as NAME.in with or without NAME.out. */
#ifndef MALPAN_CLI_COMMANDS_CHECK_CASES_H
#define MALPAN_CLI_COMMANDS_CHECK_CASES_H

#include "cli/command.h"
#include "cli/outputs.h"
#include "problem/case.h"

/* Adds the file, or the folder's NAME.in files in the order of their names, and declares all that
 * it reads. False after a complaint. */
bool check_read_cases(const struct call *call, const char *path, struct case_list *cases,
                      struct file_uses *uses);

#endif
