/* In C++ each copy has a namespace. In C its names get its number, by macros. A copy that does not
 * compile is left out, and the rest are compiled again. */
#include "languages/c/copies.h"

#include <stdlib.h>
#include <string.h>

#include "check/edits/tokens.h"
#include "languages/c/habits.h"

static bool is_directive(const struct tokens *tokens, int at, const char *word)
{
    return token_is(tokens, at, "#") && token_is(tokens, at + 1, word);
}

static struct span line_from(const struct tokens *tokens, int at)
{
    size_t start = tokens->items[at].start;
    return (struct span){start, start + strcspn(tokens->source.text.data + start, "\n")};
}

static void add_includes(const struct tokens *tokens, struct text *out)
{
    for (int at = 0; at < tokens->count; at++) {
        struct span line = line_from(tokens, at);
        if (is_directive(tokens, at, "include")) {
            text_format(out, "%.*s\n", (int)(line.end - line.start),
                        tokens->source.text.data + line.start);
        }
    }
}

/* Adds the directive for each name that is declared outside any function. */
static void add_for_globals(const struct tokens *tokens, bool defines, size_t copy,
                            struct text *out)
{
    bool in_value = false;
    for (int at = 0, directive_line = 0; at < tokens->count; at++) {
        struct token token = tokens->items[at];
        directive_line = token_is(tokens, at, "#") ? token.line : directive_line;
        bool in_enum = token_is(tokens, token.parent - 1, "enum") ||
                       token_is(tokens, token.parent - 2, "enum");
        if (token.line == directive_line || (token.parent >= 0 && !in_enum)) {
            continue;
        }
        in_value = token_is(tokens, at, "=") || (in_value && !token_is(tokens, at, ", ;"));
        if (token.kind == TOKEN_NAME && !in_value && token_is(tokens, at + 1, "( [ = , ; { }")) {
            text_format(out, defines ? "#define %.*s" : "#undef %.*s",
                        TEXT_OF(tokens, run_from(at, at)));
            if (defines) {
                text_format(out, " %.*s_copy_%zu", TEXT_OF(tokens, run_from(at, at)), copy);
            }
            text_add(out, "\n");
        }
    }
}

/* The bracket that opens the parameters of main, or -1. */
static int find_main(const struct tokens *tokens)
{
    for (int at = 0; at < tokens->count; at++) {
        if (token_is(tokens, at, "main") && tokens->items[at].parent < 0 &&
            token_is(tokens, token_at(tokens, at + 1).partner + 1, "{")) {
            return at + 1;
        }
    }
    return -1;
}

/* Without its includes, and with the return that only the real main may leave out. */
static void add_body(const struct tokens *tokens, struct text *out)
{
    const char *text = text_string(&tokens->source.text);
    int main = find_main(tokens);
    int end_of_main = main < 0 ? -1 : token_at(tokens, tokens->items[main].partner + 1).partner;
    size_t copied = 0;
    for (int at = 0; at < tokens->count; at++) {
        bool is_include = is_directive(tokens, at, "include");
        if ((is_include || at == end_of_main) && tokens->items[at].start >= copied) {
            text_add_bytes(out, text + copied, tokens->items[at].start - copied);
            text_add(out, is_include ? "" : ";return 0;");
            copied = is_include ? line_from(tokens, at).end : tokens->items[at].start;
        }
    }
    text_format(out, "%s\n", text + copied);
    for (int at = 0; at < tokens->count; at++) {
        if (is_directive(tokens, at, "define")) {
            text_format(out, "#undef %.*s\n", TEXT_OF(tokens, run_from(at + 2, at + 2)));
        }
    }
}

static bool is_cpp(const struct build *build)
{
    return strcmp(build->compiler.items[2], "c++") == 0;
}

/* It ends in a function malpan_run_N. */
static void add_copy(const struct build *build, const struct tokens *tokens, size_t copy,
                     struct text *out)
{
    if (is_cpp(build)) {
        text_format(out, "namespace malpan_copy_%zu {\n", copy);
    } else {
        add_for_globals(tokens, true, copy, out);
    }
    text_format(out, "#line 1 \"copy-%zu\"\n", copy);
    add_body(tokens, out);
    if (build->job.is_function) {
        text_format(
            out,
            "#define malpan_call malpan_run_%zu\n#include \"malpan_call.c\"\n#undef malpan_call\n",
            copy);
    } else {
        int main = find_main(tokens);
        bool has_parameters = token_at(tokens, main).partner > main + 2;
        text_format(out, "static int malpan_run_%zu(void) { return main(%s); }\n", copy,
                    has_parameters ? "0, 0" : "");
    }
    if (is_cpp(build)) {
        text_format(out, "}\nusing malpan_copy_%zu::malpan_run_%zu;\n", copy, copy);
    } else {
        add_for_globals(tokens, false, copy, out);
    }
}

static bool read_copy(const struct job *job, size_t copy, struct tokens *tokens)
{
    struct source source = {0};
    source_read(&source, &job->language->syntax, text_string(&job->copies[copy]),
                job->copies[copy].size);
    mend_bare_main(&source);
    mend_void_main(&source);
    bool is_read = tokens_read(tokens, &job->language->syntax, text_string(&source.text));
    source_free(&source);
    return is_read;
}

static bool write_program(struct build *build, const struct job *job, bool *is_left_out)
{
    struct text out = {0};
    struct text cases = {0};
    text_add(&out, "#ifdef MALPAN_VECTORS\n#include <vector>\n#endif\n");
    text_format(&out, "%s int malpan_tick(int), malpan_take_order(void);\n",
                is_cpp(build) ? "extern \"C\"" : "");
    for (size_t copy = 0; copy < job->copy_count; copy++) {
        struct tokens tokens = {0};
        is_left_out[copy] = is_left_out[copy] || !read_copy(job, copy, &tokens);
        if (copy == 0) {
            add_includes(&tokens, &out);
        }
        if (!is_left_out[copy]) {
            add_copy(build, &tokens, copy, &out);
            text_format(&cases, "case %zu: return malpan_run_%zu();\n", copy, copy);
        }
        tokens_free(&tokens);
    }
    text_format(
        &out,
        "#line 1 \"main\"\nint main(void) { switch (malpan_take_order()) {\n%s} return 1; }\n",
        text_string(&cases));
    bool written = !out.failed && !cases.failed && build_write(build, "copies.c", out.data);
    text_free(&out);
    text_free(&cases);
    return written;
}

/* False if the errors name none that is still in. */
static bool leave_out_blamed(const char *errors, size_t count, bool *is_left_out)
{
    bool any = false;
    for (const char *at = errors; (at = strstr(at, "copy-"));) {
        char *rest;
        size_t copy = strtoul(at + strlen("copy-"), &rest, 10);
        if (*rest == ':' && copy < count && !is_left_out[copy]) {
            any = is_left_out[copy] = true;
        }
        at = rest;
    }
    return any;
}

enum build_status build_c_copies(struct build *build, const struct job *job)
{
    enum { MOST_TRIES = 6 };
    bool *is_left_out = calloc(job->copy_count, sizeof *is_left_out);
    struct string_list arguments = build->compiler;
    list_add(&arguments, LIST("-O0", "-w", "-DMALPAN_COPIES", "-o", "copies", "copies.c",
                              "malpan_support.c", "-lm"));
    list_add(&arguments, job->sanitized
                             ? LIST("-fsanitize=bounds", "-fsanitize-undefined-trap-on-error",
                                    "-D_GLIBCXX_ASSERTIONS")
                             : NULL);
    enum build_status built = BUILD_REFUSED;
    for (int i = 0; i < MOST_TRIES && is_left_out && !is_left_out[0]; i++) {
        built = write_program(build, job, is_left_out) ? build_run_tool(build, arguments.items)
                                                       : BUILD_TROUBLE;
        if (built != BUILD_REFUSED ||
            !leave_out_blamed(text_string(&build->errors), job->copy_count, is_left_out)) {
            break;
        }
    }
    free(is_left_out);
    build->copies = build->plain;
    build->copies.arguments = (struct string_list){{"../copies"}, 1};
    return built;
}
