#include "languages/c/habits.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

const struct note note_void_main = {
    "void-main",
    N_("A judge may refuse void main, or take its exit status for a crash. Write int main, and "
       "return 0."),
    .tolerated = true};
const struct note note_allowances = {
    "allowances",
    N_("The file does not build as plain C11 or C++17, so a judge may refuse it. Mend what the "
       "compiler says here, or choose the judge's language version with care."),
    .tolerated = true};
const struct note note_built_as_cpp14 = {
    "built-as-cpp14",
    N_("The file only builds as C++14: a name such as size or data clashes with one in std. Rename "
       "it, or submit the file as C++14."),
    .tolerated = true};
const struct note note_built_as_cpp = {
    "built-as-cpp", N_("The code builds as C++, and not as C. Submit it as C++."),
    .tolerated = true};
static const struct note note_missing_return = {
    "missing-return",
    N_("A function can reach its end without returning a value. malpan built it without "
       "optimisation; at a judge it may crash. Add the return, or make the function void."),
    .tolerated = true};

/* ---- The source ---- */

bool mend_void_main(struct source *source)
{
    bool found = false;
    for (struct span head = {0}; source_find(source, "void main (", &head); found = true) {
        /* As wide as it was, so that a compiler's caret stays in its place. */
        source_replace(source, (struct span){head.start, head.start + strlen("void")}, "int ");
        size_t body = source_partner(source, head.end - 1);
        body += strspn(source->code.data + body, ") \t\n");
        struct span bare = {body, body};
        while (source->code.data[body] == '{' && source_find(source, "return ;", &bare) &&
               bare.start < source_partner(source, body)) {
            source_replace(source, (struct span){bare.end - 1, bare.end - 1}, " 0");
        }
    }
    return found;
}

void mend_bare_main(struct source *source)
{
    for (struct span head = {0}; source_find(source, "main (", &head);) {
        size_t before = head.start;
        while (before > 0 && strchr(" \t\n", source->code.data[before - 1])) {
            before--;
        }
        size_t body = source_partner(source, head.end - 1);
        body += strspn(source->code.data + body, ") \t\n");
        if (before > 0 && strchr(";}>", source->code.data[before - 1]) &&
            source->code.data[body] == '{') {
            source_replace(source, (struct span){head.start, head.start}, "int ");
            head.end += strlen("int ");
        }
    }
}

bool takes_arrays(const struct source *source)
{
    for (struct span at = {0}; source_find(source, "int solution (", &at);) {
        int parameters = 1;
        for (; source->code.data[at.end = source_argument_end(source, at.end)] == ','; at.end++) {
            parameters++;
        }
        if (parameters == 7) {
            return true;
        }
    }
    return false;
}

bool looks_like_cpp(const struct source *source)
{
    return source_has(source, "using namespace") || source_has(source, "std ::") ||
           source_has(source, "< cstdio >");
}

/* ---- A compiler's words ---- */

static const char *start_of_line(const char *text, const char *within)
{
    while (within > text && within[-1] != '\n') {
        within--;
    }
    return within;
}

/* Of the learner's file, if the message begins with its name; or else 0. */
static int line_in_message(const char *message)
{
    static const char name[] = COPY_NAME ".c:";
    message += strspn(message, "./");
    return strncmp(message, name, strlen(name)) == 0 ? (int)strtol(message + strlen(name), NULL, 10)
                                                     : 0;
}

/* A quotation follows its message, after a margin or none. */
void restore_quoted_lines(struct text *errors, const char *edited, const char *original)
{
    struct text restored = {.failed = errors->failed};
    const char *ours = "";
    const char *theirs = "";
    for (const char *line = text_string(errors); *line; line = next_line(line)) {
        size_t size = strcspn(line, "\n");
        size_t quoted = strcspn(ours, "\n");
        if (quoted > 0 && quoted <= size && strncmp(line + size - quoted, ours, quoted) == 0) {
            text_add_bytes(&restored, line, size - quoted);
            text_add_bytes(&restored, theirs, strcspn(theirs, "\n"));
        } else {
            text_add_bytes(&restored, line, size);
        }
        text_add(&restored, "\n");
        int number = line_in_message(line);
        ours = number > 0 ? edited : "";
        for (theirs = original; number > 1 && *ours; number--) {
            ours = next_line(ours);
            theirs = next_line(theirs);
        }
        /* Some compilers put spaces for tabs. */
        ours += strspn(ours, " \t");
        theirs += strspn(theirs, " \t");
    }
    text_free(errors);
    *errors = restored;
}

/* In the words of GNU's linkers, LLVM's and Apple's. */
static const char *find_missing_symbol(const char *errors)
{
    static const char *const wordings[] = {"undefined reference", "undefined symbol",
                                           "Undefined symbols"};
    const char *found = NULL;
    for (size_t i = 0; i < COUNT_OF(wordings) && !found; i++) {
        found = strstr(errors, wordings[i]);
    }
    return found;
}

bool lacks_a_symbol(const char *errors)
{
    return find_missing_symbol(errors) != NULL;
}

struct note first_error(struct note note, const char *errors)
{
    static const char mark[] = "error: ";
    const char *symbol = find_missing_symbol(errors);
    const char *error = strstr(errors, mark);
    if (symbol || !error) {
        return note_about(note, 0, symbol ? symbol : "");
    }
    return note_about(note, line_in_message(start_of_line(errors, error)), error + strlen(mark));
}

/* The warning points to the function's closing brace. */
struct note describe_missing_return(const struct source *source, const char *warnings)
{
    const char *warning = strstr(warnings, "[-Wreturn-type]");
    int line = warning ? line_in_message(start_of_line(warnings, warning)) : 0;
    if (line <= 0) {
        return note_missing_return;
    }
    const char *code = source->code.data;
    size_t start = source_line_start(source, line);
    size_t at = start + strcspn(code + start, "\n");
    while (at > start && code[at] != '}') {
        at--;
    }
    at = code[at] == '}' ? source_partner(source, at) : start;
    while (at > 0 && code[at] && strchr("{ \t\n", code[at])) {
        at--;
    }
    line = source_line_at(source, code[at] == ')' ? source_partner(source, at) : at);
    return note_about(note_missing_return, line,
                      source->text.data + source_line_start(source, line));
}

struct note first_studio_name(const struct source *source)
{
    static const char *const names[] = {"scanf_s",   "fscanf_s",  "sscanf_s",  "printf_s",
                                        "fprintf_s", "fopen_s",   "freopen_s", "__int64",
                                        "< conio",   "< windows", "< Windows"};
    size_t first = SIZE_MAX;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct span at = {0};
        first = source_find(source, names[i], &at) && at.start < first ? at.start : first;
    }
    if (first == SIZE_MAX) {
        return note_allowances;
    }
    int line = source_line_at(source, first);
    return note_about(note_allowances, line, source->text.data + source_line_start(source, line));
}
