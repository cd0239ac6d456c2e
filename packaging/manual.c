/* Writes the man page: malpan.1.in, with every command and option put in at the mark. */
#include <ctype.h>
#include <string.h>

#include "cli/arguments.h"
#include "cli/flags.h"
#include "cli/messages.h"
#include "cli/outputs.h"

extern const unsigned char manual_template[];

/* Adds a line that troff will take as plain text. */
static void add_line(const char *line, struct text *out)
{
    text_add(out, "\\&");
    for (; *line && *line != '\n'; line++) {
        if (*line == '-' || *line == '\\' || *line == '\'') {
            text_add(out, *line == '-' ? "\\-" : *line == '\\' ? "\\e" : "\\(aq");
        } else {
            text_add_bytes(out, line, 1);
        }
    }
    text_add(out, "\n");
}

static void add_lines(const char *lines, struct text *out)
{
    for (const char *line = lines; *line; line += strspn(line, "\n")) {
        add_line(line, out);
        line += strcspn(line, "\n");
    }
}

static void add_flags(const struct flag *const *flags, struct text *out)
{
    for (; *flags; flags++) {
        struct text name = {0};
        text_format(&name, "--%s %s", (*flags)->name, (*flags)->value ? (*flags)->value : "");
        text_add(out, ".TP\n.B\n");
        add_line(text_string(&name), out);
        add_lines((*flags)->help, out);
        text_free(&name);
    }
}

static void add_command(const struct command *command, struct text *out)
{
    text_format(out, ".SS malpan %s %s%s\n", command->name, command->takes_no_game ? "" : "GAME ",
                command->operand ? command->operand : "");
    text_format(out, "%c%s.\n", toupper((unsigned char)command->summary[0]), command->summary + 1);
    add_lines(command->details ? command->details : "", out);
    add_flags(command->flags, out);
    text_add(out, ".PP\n.EX\n");
    add_lines(command->examples, out);
    text_add(out, ".EE\n");
}

int main(int argc, char **argv)
{
    const char *page = (const char *)manual_template;
    const char *mark = strstr(page, ".\\\" COMMANDS");
    if (argc != 2 || !mark) {
        return (int)complain("expected a file to write, and a mark in the template");
    }
    struct text out = {0};
    text_add_bytes(&out, page, (size_t)(mark - page));
    text_add(&out, ".SH OPTIONS\n");
    add_flags((const struct flag *const[]){&lang_flag, &help_flag, &version_flag, NULL}, &out);
    text_add(&out, ".SH COMMANDS\n");
    for (const struct command *const *command = all_commands; *command; command++) {
        add_command(*command, &out);
    }
    text_add(&out, mark);
    bool saved = save_text(argv[1], &out);
    text_free(&out);
    return saved ? EXIT_DONE : EXIT_TROUBLE;
}
