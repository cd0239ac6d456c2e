/* malpan rules: the rules and the input format, with an example solved on the spot. */
#include <string.h>

#include "base/columns.h"
#include "cli/messages.h"

static malpan_status solve_example(const malpan_game *game, malpan_result *result)
{
    malpan_position *position;
    malpan_status status = malpan_read(game, game->example, strlen(game->example), &position, NULL);
    if (status == MALPAN_OK) {
        status = game->solve(position, &default_options, result);
    }
    malpan_position_free(position);
    return status;
}

static enum exit_status run_rules(const struct call *call)
{
    const malpan_game *game = call->game;
    malpan_result result;
    malpan_status status = solve_example(game, &result);
    if (status != MALPAN_OK) {
        return complain_of(status);
    }
    struct text out = {0};
    text_format(&out, game->number ? "%s (%s, %s)\n" : "%s (%s)\n", _(game->title), game->name,
                game->number);
    for (const char *const *paragraph = game->rules; *paragraph; paragraph++) {
        text_add(&out, "\n");
        columns_wrap(_(*paragraph), 0, prose_width(), &out);
    }
    text_add(&out, "\n");
    text_format(&out, _("For example, the answer to this input is %lld:"),
                (long long)result.answer);
    text_format(&out, "\n\n%s", game->example);
    return print_and_free(&out);
}

const struct command rules_command = {
    .name = "rules",
    .summary = N_("print a game's rules and its input format"),
    .examples = "malpan rules newgame2\n"
                "malpan rules platforms --lang ko\n",
    .flags = (const struct flag *const[]){NULL},
    .run = run_rules,
};
