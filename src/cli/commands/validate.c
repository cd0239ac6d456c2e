/* malpan validate: is this input within the contest's limits? */
#include "cli/flags.h"
#include "cli/input.h"
#include "cli/messages.h"

static enum exit_status run_validate(const struct call *call)
{
    malpan_position *position;
    enum exit_status status = input_position(call, &position);
    if (status != EXIT_DONE) {
        return status;
    }
    struct text out = {0};
    bool valid = call->game->validate(position, translate, &out);
    if (valid) {
        text_format(&out, "%s\n", _("The input is within the contest's limits."));
    }
    malpan_position_free(position);
    status = print_and_free(&out);
    return status == EXIT_DONE && !valid ? EXIT_FAULT : status;
}

const struct command validate_command = {
    .name = "validate",
    .operand = "[FILE]",
    .summary = N_("say whether an input is within the contest's limits"),
    .details = N_("The exit status is 0 if it is, 1 if it is outside them, and 2 if it cannot be "
                  "read as an input at all."),
    .examples = "malpan validate newgame2 input.txt\n",
    .flags = (const struct flag *const[]){&board_flag, &a_flag, &b_flag, NULL},
    .run = run_validate,
};
