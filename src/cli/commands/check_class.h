/* `malpan check` for a class: many solutions on one suite, with a row for each. */
#ifndef MALPAN_CLI_COMMANDS_CHECK_CLASS_H
#define MALPAN_CLI_COMMANDS_CHECK_CLASS_H

#include "cli/commands/check_options.h"

enum exit_status check_class(struct check_options *options);

#endif
