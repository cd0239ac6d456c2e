/* A problem's folder that comes as a zip, as the page saves one. */
#ifndef MALPAN_CLI_PROBLEM_ZIP_H
#define MALPAN_CLI_PROBLEM_ZIP_H

#include "cli/command.h"

/* Unpacks call->problem_zip into a temporary folder, runs the command on that, and removes it. */
enum exit_status run_on_problem_zip(const struct call *call);

#endif
