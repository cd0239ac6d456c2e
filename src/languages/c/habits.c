#include "languages/c/habits.h"

#include <stdlib.h>
#include <string.h>

#include "syntax/rewrite.h"

const struct note note_void_main = {
    "void-main",
    N_("A judge may refuse void main, or take its exit status for a crash. Write int main, and "
       "return 0."),
    .tolerated = JUDGES_DIFFER};
const struct note note_allowances = {
    "allowances",
    N_("A judge's compiler refuses this. It is a name or a header that only Visual Studio has, or "
       "else an #include is missing. malpan supplied it, so mend this line before you submit."),
    .tolerated = JUDGE_REFUSES};
const struct note note_other_version = {
    "allowances",
    N_("The file does not build as plain C11 or C++17, so a judge may refuse it. Mend what the "
       "compiler says here, or choose the judge's language version with care."),
    .tolerated = JUDGES_DIFFER};
const struct note note_built_as_cpp14 = {
    "built-as-cpp14",
    N_("The file only builds as C++14: a name such as size or data clashes with one in std. Rename "
       "it, or submit the file as C++14."),
    .tolerated = JUDGES_DIFFER};
const struct note note_built_as_cpp = {
    "built-as-cpp", N_("The code builds as C++, and not as C. Submit it as C++."),
    .tolerated = JUDGES_DIFFER};
static const struct note note_missing_return = {
    "missing-return",
    N_("A function can reach its end without returning a value. malpan built it without "
       "optimisation; at a judge it may crash. Add the return, or make the function void."),
    .tolerated = JUDGE_MAY_FAIL};

/* ---- The source ---- */

/* The brace that opens the body of a function, given the bracket that opens its parameters. */
static int body_after(const struct source *source, int parameters)
{
    int body = source->tokens[parameters].partner + 1;
    return token_is(source, body, "{") ? body : -1;
}

void mend_void_main(struct source *source)
{
    for (struct token_range head = FROM_THE_TOP; source_find(source, "void main (", &head);) {
        int body = body_after(source, head.last);
        /* As wide as it was, so that a compiler's caret stays in its place. */
        source_replace(source, range_from(head.first, head.first), "int ");
        for (struct token_range bare = head; source_find(source, "return ;", &bare) &&
                                             bare.first < token_at(source, body).partner;) {
            source_insert(source, bare.last, " 0");
        }
    }
}

void mend_bare_main(struct source *source)
{
    for (struct token_range head = FROM_THE_TOP; source_find(source, "main (", &head);) {
        if (token_is(source, head.first - 1, "; } >") && body_after(source, head.last) >= 0) {
            head.last += source_insert(source, head.first, "int ");
        }
    }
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
    return starts_with(message, name) ? (int)strtol(message + strlen(name), NULL, 10) : 0;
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
        ours = number > 0 ? line_start(edited, number) : "";
        theirs = line_start(original, number);
        /* Some compilers put spaces for tabs. */
        ours += strspn(ours, " \t");
        theirs += strspn(theirs, " \t");
    }
    text_free(errors);
    *errors = restored;
}

/* gcc remarks on an option that it does not know, once there is any other message. */
void drop_own_options(struct text *errors)
{
    struct text kept = {.failed = errors->failed};
    for (const char *line = text_string(errors); *line; line = next_line(line)) {
        bool is_remark = starts_with(line, "cc1") || starts_with(line, "At top level:\ncc1") ||
                         starts_with(line, "warning: unknown warning option");
        const char *option = is_remark ? strstr(line, "-Wno-") : NULL;
        text_add_bytes(&kept, line, option ? 0 : (size_t)(next_line(line) - line));
    }
    text_free(errors);
    *errors = kept;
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
    int close = source->count - 1;
    while (close >= 0 && (source->tokens[close].line != line || !token_is(source, close, "}"))) {
        close--;
    }
    int before_body = token_at(source, close).partner - 1;
    return close < 0 ? note_about(note_missing_return, line,
                                  line > 0 ? line_start(text_string(&source->text), line) : "")
                     : note_at(note_missing_return, source, token_at(source, before_body).partner);
}

struct note first_studio_name(const struct source *source)
{
    for (int at = 0; at < source->count; at++) {
        if (token_is(source, at,
                     "scanf_s fscanf_s sscanf_s printf_s fprintf_s fopen_s freopen_s __int64") ||
            (token_is(source, at - 1, "<") && token_is(source, at, "conio windows Windows"))) {
            return note_at(note_allowances, source, at);
        }
    }
    return note_allowances;
}
