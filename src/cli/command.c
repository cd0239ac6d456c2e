#include "cli/command.h"

const struct command *const all_commands[] = {
    &solve_command,   &replay_command, &validate_command, &rules_command,
    &analyze_command, &play_command,   &gen_command,      &check_command,
    &open_command,    &draft_command,  &mistakes_command, NULL,
};
