#include "cli/help.h"

#include <string.h>

#include "base/columns.h"
#include "cli/arguments.h"
#include "cli/flags.h"
#include "cli/messages.h"
#include "games/games.h"

enum { COMMAND_COLUMN = 12, GAME_COLUMN = 21, FLAG_COLUMN = 24 };

/* One row of a list: a name, and its meaning from `column` on. The name is freed. */
static void add_row(struct text *name, int column, const char *meaning, struct text *out)
{
    text_add(name, " ");
    text_add(out, "  ");
    columns_pad(text_string(name), column - 2, out);
    columns_wrap(meaning, column, prose_width(), out);
    text_free(name);
}

static void add_flag(const struct flag *flag, struct text *out)
{
    struct text name = {0};
    text_format(&name, "--%s %s", flag->name, flag->value ? flag->value : "");
    add_row(&name, FLAG_COLUMN, _(flag->help), out);
}

static void add_games(struct text *out)
{
    text_format(out, "\n%s\n", _("Games:"));
    for (const malpan_game *const *game = all_games; *game; game++) {
        struct text name = {0};
        text_add(&name, (*game)->name);
        if ((*game)->number) {
            text_format(&name, ", %s", (*game)->number);
        }
        add_row(&name, GAME_COLUMN, _((*game)->title), out);
    }
}

static void add_examples(const char *examples, struct text *out)
{
    text_format(out, "\n%s\n", _("Examples:"));
    for (const char *line = examples; *line; line = strchr(line, '\n') + 1) {
        text_format(out, "  %.*s\n", (int)strcspn(line, "\n"), line);
    }
}

void help_for_program(struct text *out)
{
    columns_wrap(_("malpan solves four board games exactly, shows them move by move, and tells you "
                   "why your own solution is wrong."),
                 0, prose_width(), out);
    text_format(out, "\n%s malpan COMMAND GAME [FILE] [OPTIONS]\n", _("Usage:"));
    text_format(out, "\n%s\n", _("Commands:"));
    for (const struct command *const *command = all_commands; *command; command++) {
        struct text name = {0};
        text_add(&name, (*command)->name);
        add_row(&name, COMMAND_COLUMN, _((*command)->summary), out);
    }
    add_games(out);
    text_format(out, "\n%s\n", _("Options:"));
    add_flag(&lang_flag, out);
    add_flag(&help_flag, out);
    add_flag(&version_flag, out);
    add_examples("malpan open\n"
                 "malpan check newgame2 solution.py\n"
                 "malpan check cases/ Main.java\n"
                 "malpan solve 17837 < input.txt\n"
                 "malpan replay platforms --board 3x3\n",
                 out);
    text_format(out, "\n%s\n", _("malpan COMMAND --help tells more about each command."));
}

void help_for_command(const struct command *command, struct text *out)
{
    text_format(out, "%s malpan %s %s%s%s[OPTIONS]\n\n  ", _("Usage:"), command->name,
                command->takes_no_game  ? ""
                : command->takes_folder ? "GAME|FOLDER "
                                        : "GAME ",
                command->operand ? command->operand : "", command->operand ? " " : "");
    columns_wrap(_(command->summary), 2, prose_width(), out);
    if (command->details) {
        text_add(out, "\n");
        columns_wrap(_(command->details), 0, prose_width(), out);
    }
    if (!command->takes_no_game) {
        add_games(out);
    }
    text_format(out, "\n%s\n", _("Options:"));
    for (const struct flag *const *flag = command->flags; *flag; flag++) {
        add_flag(*flag, out);
    }
    add_flag(&lang_flag, out);
    add_flag(&help_flag, out);
    add_examples(command->examples, out);
}
