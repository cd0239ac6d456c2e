/* From the words of a command line to a call. */
#ifndef MALPAN_CLI_ARGUMENTS_H
#define MALPAN_CLI_ARGUMENTS_H

#include "cli/command.h"

extern const struct flag help_flag, version_flag;

/* Chooses the language too. With --help or --version, the call may lack its command and its game.
 * It rearranges the words, and the call points into them. False after a complaint. */
bool read_arguments(int count, char **words, struct call *call);

#endif
