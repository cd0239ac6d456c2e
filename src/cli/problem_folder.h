/* A problem that is a folder, as any command reads it. */
#ifndef MALPAN_CLI_PROBLEM_FOLDER_H
#define MALPAN_CLI_PROBLEM_FOLDER_H

#include "check/request.h"
#include "cli/command.h"
#include "cli/outputs.h"

extern const struct flag against_flag, format_flag, generator_flag, validator_flag, checker_flag,
    tolerance_flag, trust_flag;

/* Each is false after a complaint, and declares what it reads. */

/* Refuses those flags for a game. */
bool flags_suit_problem(const struct call *call);
bool read_materials(const struct call *call, struct problem *problem, struct file_uses *uses);
bool read_folder_cases(struct problem *problem, const char *path, bool needed,
                       struct file_uses *uses);

/* Has the problem's own programs do the work, confined unless the call trusts them. `count` is
 * how many inputs they are to make. */
bool run_commission(const struct call *call, struct problem *problem, struct commission *commission,
                    int64_t count);

#endif
