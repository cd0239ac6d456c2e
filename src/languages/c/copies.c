/* Many copies in one program. Most are detours in copy 0. Any other is written whole: in C++ in a
 * namespace, and in C with its number added to its names by macros. A copy that does not compile is
 * left out, and the rest are compiled again. */
#include "languages/c/copies.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "languages/c/detour.h"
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
    text_add(out, "#ifdef MALPAN_VECTORS\n#include <vector>\n#endif\n");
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

/* Copy 0 is the host of every copy that has a detour. */
struct copy {
    bool is_left_out;
    struct detour detour; /* it leaves at 0 if there is none */
    struct text text;     /* of the detour's statements, or else of the whole */
};

struct copies {
    struct copy *items;
    size_t count;
};

static bool is_hosted(const struct copy *copy)
{
    return !copy->is_left_out && copy->detour.leaves > 0;
}

/* No jump may pass a declaration that is in force where it lands. So each block of the host that
 * has a detour to its end is doubled, and the label goes between the closing braces. */
static bool is_doubled(struct copies hosted, int close)
{
    bool found = false;
    for (size_t i = 0; i < hosted.count; i++) {
        found |= is_hosted(&hosted.items[i]) && hosted.items[i].detour.rejoins == close;
    }
    return found;
}

/* All that goes before this token of the host. One test passes by all the detours that start here. */
static void add_detours(struct copies hosted, const struct tokens *tokens, int at, struct text *out)
{
    if (token_is(tokens, at - 1, "{") && is_doubled(hosted, token_at(tokens, at - 1).partner)) {
        text_add(out, "{");
    }
    bool is_close = token_is(tokens, at, "}");
    bool rejoins = is_doubled(hosted, at);
    struct text detours = {0};
    for (size_t i = 0; i < hosted.count; i++) {
        const struct copy *copy = &hosted.items[i];
        if (is_hosted(copy) && copy->detour.leaves == at) {
            text_format(&detours,
                        "\n#line 1 \"copy-%zu\"\nif (malpan_copy == %zu) { %s\ngoto malpan_%s_%d; }",
                        i, i, text_string(&copy->text),
                        copy->detour.rejoins == at ? "stay" : "rejoin", copy->detour.rejoins);
        }
    }
    if (rejoins && !is_close) {
        text_format(out, "malpan_rejoin_%d:;", at);
    }
    if (detours.size > 0) {
        text_format(out, "if (malpan_leaves == %d) {%s\n#line 1 \"host\"\n} malpan_stay_%d:;", at,
                    detours.data, at);
    }
    if (rejoins && is_close) {
        text_format(out, "} malpan_rejoin_%d:;", at);
    }
    out->failed |= detours.failed;
    text_free(&detours);
}

/* Without its includes, and with the return that only the real main may leave out. */
static void add_body(const struct tokens *tokens, struct copies hosted, struct text *out)
{
    const char *text = text_string(&tokens->source.text);
    int main = find_main(tokens);
    int end_of_main = main < 0 ? -1 : token_at(tokens, tokens->items[main].partner + 1).partner;
    size_t copied = 0;
    for (int at = 0; at < tokens->count; at++) {
        if (tokens->items[at].start >= copied) {
            text_add_bytes(out, text + copied, tokens->items[at].start - copied);
            add_detours(hosted, tokens, at, out);
            text_add(out, at == end_of_main ? ";return 0;" : "");
            copied = is_directive(tokens, at, "include") ? line_from(tokens, at).end
                                                         : tokens->items[at].start;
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
                     struct copies hosted, struct text *out)
{
    if (is_cpp(build)) {
        text_format(out, "namespace malpan_copy_%zu {\n", copy);
    } else {
        add_for_globals(tokens, true, copy, out);
    }
    text_format(out, copy ? "#line 1 \"copy-%zu\"\n" : "#line 1 \"host\"\n", copy);
    add_body(tokens, hosted, out);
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

/* C lets such a call through, and the linker does not say whose it was. */
static bool calls_new_function(const struct tokens *host, const struct tokens *copy)
{
    bool found = false;
    for (int at = 0; at < copy->count && !found; at++) {
        if (copy->items[at].kind == TOKEN_NAME && token_is(copy, at + 1, "(")) {
            struct text name = {0};
            text_format(&name, "%.*s", TEXT_OF(copy, run_from(at, at)));
            found = !source_has(&host->source, text_string(&name));
            text_free(&name);
        }
    }
    return found;
}

static void read_copies(const struct build *build, const struct job *job, struct copies copies)
{
    const struct syntax *syntax = &job->language->syntax;
    struct outline host = {0};
    for (size_t i = 0; i < copies.count && !copies.items[0].is_left_out; i++) {
        struct copy *copy = &copies.items[i];
        struct source source = {0};
        struct outline own = {0};
        source_read(&source, syntax, text_string(&job->copies[i]), job->copies[i].size);
        mend_bare_main(&source);
        mend_void_main(&source);
        copy->is_left_out = !outline_read(i == 0 ? &host : &own, syntax, text_string(&source.text));
        if (i > 0 && !copy->is_left_out && find_detour(&host, &own, &copy->detour)) {
            text_format(&copy->text, "%.*s", TEXT_OF(&own.tokens, copy->detour.through));
        } else {
            text_add(&copy->text, text_string(&source.text));
        }
        copy->is_left_out |= copy->text.failed || (!is_cpp(build) && calls_new_function(&host.tokens, &own.tokens));
        outline_free(&own);
        source_free(&source);
    }
    outline_free(&host);
}

static bool write_program(struct build *build, const struct job *job, struct copies copies)
{
    struct text out = {0};
    struct text cases = {0};
    text_format(&out, "%s int malpan_tick(int), malpan_take_order(void);\n",
                is_cpp(build) ? "extern \"C\"" : "");
    text_add(&out, "static int malpan_copy, malpan_leaves;\n");
    for (size_t i = 0; i < copies.count; i++) {
        const struct copy *copy = &copies.items[i];
        struct tokens tokens = {0};
        if (is_hosted(copy)) {
            text_format(&cases, "case %zu: malpan_leaves = %d; return malpan_run_0();\n", i,
                        copy->detour.leaves);
        } else if (!copy->is_left_out &&
                   tokens_read(&tokens, &job->language->syntax, text_string(&copy->text))) {
            add_copy(build, &tokens, i, i == 0 ? copies : (struct copies){0}, &out);
            text_format(&cases, "case %zu: return malpan_run_%zu();\n", i, i);
        }
        tokens_free(&tokens);
    }
    text_format(&out,
                "#line 1 \"main\"\nint main(void) {\n"
                "switch (malpan_copy = malpan_take_order()) {\n%s} return 1; }\n",
                text_string(&cases));
    bool written = !out.failed && !cases.failed && build_write(build, "copies.c", out.data);
    text_free(&out);
    text_free(&cases);
    return written;
}

/* False if the errors name none that is still in. */
static bool leave_out_blamed(const char *errors, struct copies copies)
{
    bool any = false;
    for (const char *at = errors; (at = strstr(at, "copy-"));) {
        char *rest;
        size_t copy = strtoul(at + strlen("copy-"), &rest, 10);
        if (*rest == ':' && copy < copies.count && !copies.items[copy].is_left_out) {
            any = copies.items[copy].is_left_out = true;
        }
        at = rest;
    }
    return any;
}

/* C++ headers take longer to compile than hundreds of copies, so that is done once. If it fails,
 * they are only included. */
static bool add_headers(struct build *build, const struct job *job, const char *source,
                        struct string_list *arguments)
{
    const char *name = job->sanitized ? "checked.h" : "plain.h";
    struct tokens tokens = {0};
    struct text includes = {0};
    bool is_ready = build->precompiled[job->sanitized];
    if (!is_ready && tokens_read(&tokens, &job->language->syntax, source)) {
        add_includes(&tokens, &includes);
        is_ready = !includes.failed && build_write(build, name, includes.data);
        if (is_ready && is_cpp(build) && job->copy_count > 1) {
            struct string_list precompile = *arguments;
            list_add(&precompile, LIST("-c", "-x", "c++-header", name, "-o",
                                       job->sanitized ? "checked.h.gch" : "plain.h.gch"));
            is_ready = build_run_tool(build, precompile.items) != BUILD_TROUBLE;
        }
    }
    list_add(arguments, LIST("-include", name));
    text_free(&includes);
    tokens_free(&tokens);
    return is_ready;
}

static enum build_status compile(struct build *build, const struct job *job, struct copies copies)
{
    enum { MOST_TRIES = 12 };
    struct string_list arguments = build->compiler;
    list_add(&arguments, LIST("-O0", "-w", "-DMALPAN_COPIES"));
    list_add(&arguments, job->sanitized
                             ? LIST("-fsanitize=bounds", "-fsanitize-undefined-trap-on-error",
                                    "-D_GLIBCXX_ASSERTIONS")
                             : NULL);
    if (!add_headers(build, job, text_string(&copies.items[0].text), &arguments)) {
        return BUILD_TROUBLE;
    }
    list_add(&arguments, LIST("-o", "copies", "copies.c", "malpan_support.c", "-lm"));
    enum build_status built = BUILD_REFUSED;
    for (int i = 0; i < MOST_TRIES; i++) {
        built = write_program(build, job, copies) ? build_run_tool(build, arguments.items)
                                                  : BUILD_TROUBLE;
        const char *errors = text_string(&build->errors);
        if (getenv("DBG")) { int n = 0, h = 0; for (size_t k = 0; k < copies.count; k++) n += copies.items[k].is_left_out, h += is_hosted(&copies.items[k]); fprintf(stderr, "try %d: %zu copies %d hosted %d out %.2fs %d\n", i, copies.count, h, n, build->tool_run.elapsed, built); if (getenv("DBG")[0]=='2') fputs(errors, stderr); }
        if (built != BUILD_REFUSED || !leave_out_blamed(errors, copies)) {
            break;
        }
        /* clang stops early, unless it is given an option that gcc refuses. */
        list_add(&arguments, strstr(errors, "too many errors") ? LIST("-ferror-limit=0") : NULL);
    }
    build->precompiled[job->sanitized] |= built == BUILD_DONE && job->copy_count > 1;
    return built;
}

enum build_status build_c_copies(struct build *build, const struct job *job)
{
    struct copies copies = {calloc(job->copy_count, sizeof *copies.items), job->copy_count};
    if (!copies.items) {
        return BUILD_REFUSED;
    }
    read_copies(build, job, copies);
    enum build_status built =
        copies.items[0].is_left_out ? BUILD_REFUSED : compile(build, job, copies);
    for (size_t i = 0; i < copies.count; i++) {
        text_free(&copies.items[i].text);
    }
    free(copies.items);
    build->copies = build->plain;
    build->copies.arguments = (struct string_list){{"../copies"}, 1};
    return built;
}
