/* The text of --help, made from the tables of commands, flags and games. */
#ifndef MALPAN_CLI_HELP_H
#define MALPAN_CLI_HELP_H

#include "cli/command.h"

void help_for_program(struct text *out);
void help_for_command(const struct command *command, struct text *out);

#endif
