/* The work of `play`. The build takes it from play_screen.c, or on Windows from play_page.c. */
#ifndef MALPAN_CLI_COMMANDS_PLAY_H
#define MALPAN_CLI_COMMANDS_PLAY_H

#include "cli/command.h"

enum exit_status play_as(const struct call *call, int side, malpan_options options);

#endif
