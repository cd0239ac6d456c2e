/* Where a command's positions come from: FILE, standard input or --board. */
#ifndef MALPAN_CLI_INPUT_H
#define MALPAN_CLI_INPUT_H

#include "cli/command.h"

/* Reads the one position of a call. If that fails it complains, and *position is NULL. */
enum exit_status input_position(const struct call *call, malpan_position **position);

#endif
