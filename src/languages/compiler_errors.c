#include "languages/compiler_errors.h"

#include <stdlib.h>

#include "languages/excerpt.h"

enum build_status run_compiler(struct build *build, const char *const *arguments)
{
    enum build_status built = build_run_tool(build, arguments);
    text_add(&build->errors, text_string(&build->tool_run.channels[CHANNEL_OUTPUT]));
    return built;
}

static bool was_stopped(const struct build *build)
{
    return notes_have(&build->notes, note_compiler_stopped);
}

enum build_status blame_tool(struct build *build, enum build_status built)
{
    enum { MOST_LINES = 6 };
    if (built != BUILD_REFUSED) {
        return built;
    }
    translator words = build->toolbox.words;
    struct text why = {0};
    excerpt_lines(text_string(&build->errors), build->errors.size, MOST_LINES, 0, &why);
    text_format(&build->trouble, say(words, "cannot run %s: %s"), text_string(&build->tool),
                was_stopped(build) ? say(words, note_compiler_stopped.sentence)
                                   : text_string(&why));
    text_free(&why);
    return BUILD_TROUBLE;
}

/* In "FILE:3:7: error: text", "FILE(3,7): error CS0103: text" or "FILE:3:7: text". The line is 0
 * if it is none of these. */
struct message {
    int line;
    const char *text;
};

static struct message read_message(const char *line)
{
    const char *name = strstr(line, COPY_NAME ".");
    if (!name || name >= next_line(line)) {
        return (struct message){0};
    }
    const char *at = name + strcspn(name, ":( \n");
    char *rest = NULL;
    long number = *at == ':' || *at == '(' ? strtol(at + 1, &rest, 10) : 0;
    if (number <= 0 || number > INT32_MAX) {
        return (struct message){0};
    }
    at = rest + strspn(rest, "0123456789,:) ");
    if (starts_with(at, "error")) {
        at += strlen("error") + strspn(at + strlen("error"), ": ");
    }
    /* Mono adds places that bear on an error, with their words in brackets. */
    return (struct message){starts_with(at, "(Location") ? 0 : (int)number, at};
}

static bool is_caret(const char *line)
{
    return line[strspn(line, " \t")] == '^';
}

/* More of a message, and not the compiler's own quotation of malpan's edited copy. */
static bool is_continuation(const char *line)
{
    return (*line == ' ' || *line == '\t') && !is_caret(line) && !is_caret(next_line(line)) &&
           read_message(line).line == 0;
}

static void add_line(const char *line, struct text *out)
{
    text_format(out, "%.*s\n", (int)strcspn(line, "\r\n"), line);
}

static void quote_line(const char *source, int number, struct text *out)
{
    source = line_start(source, number);
    text_add(out, "    ");
    add_line(source + strspn(source, " \t"), out);
}

enum build_status restate_errors(struct build *build, enum build_status built)
{
    if (built != BUILD_REFUSED || was_stopped(build)) {
        return built;
    }
    struct text restated = {0};
    for (const char *line = text_string(&build->errors); *line; line = next_line(line)) {
        struct message message = read_message(line);
        if (message.line > 0) {
            text_format(&restated, COPY_NAME "%s:%d: error: ", build->request.language->endings[0],
                        message.line);
            add_line(message.text, &restated);
            for (; is_continuation(next_line(line)); line = next_line(line)) {
                add_line(next_line(line), &restated);
            }
            quote_line(build->request.source, message.line, &restated);
        }
    }
    if (restated.size == 0) {
        return blame_tool(build, built);
    }
    text_free(&build->errors);
    build->errors = restated;
    return built;
}
