#include "languages/c/weave.h"

#include <string.h>

static bool begins_directive(const struct tokens *tokens, int at, const char *word)
{
    return token_is(tokens, at, "#") && token_is(tokens, at + 1, word);
}

static struct span line_from(const struct tokens *tokens, int at)
{
    size_t start = tokens->items[at].start;
    return (struct span){start, start + strcspn(tokens->source.text.data + start, "\n")};
}

void add_includes(const struct tokens *tokens, struct text *out)
{
    text_add(out, "#ifdef MALPAN_VECTORS\n#include <vector>\n#endif\n");
    for (int at = 0; at < tokens->count; at++) {
        struct span line = line_from(tokens, at);
        if (begins_directive(tokens, at, "include")) {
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

static bool is_hosted(const struct copy *copy)
{
    return !copy->is_left_out && copy->detour.leaves > 0;
}

static bool any_rejoins(struct copies hosted, int at)
{
    bool found = false;
    for (size_t i = 0; i < hosted.count; i++) {
        found |= is_hosted(&hosted.items[i]) && hosted.items[i].detour.rejoins == at;
    }
    return found;
}

/* All that goes before this token of the host. One test passes by all the detours that start here.
 *
 * No jump may pass a declaration that is in force where it lands. So each block that has a detour
 * to its end gets double braces, and the label goes between the closing ones. */
static void add_detours(struct copies hosted, const struct tokens *tokens, int at, struct text *out)
{
    if (token_is(tokens, at - 1, "{") && any_rejoins(hosted, token_at(tokens, at - 1).partner)) {
        text_add(out, "{");
    }
    bool is_close = token_is(tokens, at, "}");
    bool rejoins = any_rejoins(hosted, at);
    struct text detours = {0};
    for (size_t i = 0; i < hosted.count; i++) {
        const struct copy *copy = &hosted.items[i];
        if (is_hosted(copy) && copy->detour.leaves == at) {
            text_format(
                &detours,
                "\n#line 1 \"copy-%zu\"\nif (malpan_copy == %zu) { %s\ngoto malpan_%s_%d; }", i, i,
                text_string(&copy->text), copy->detour.rejoins == at ? "stay" : "rejoin",
                copy->detour.rejoins);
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
            copied = begins_directive(tokens, at, "include") ? line_from(tokens, at).end
                                                             : tokens->items[at].start;
        }
    }
    text_format(out, "%s\n", text + copied);
    for (int at = 0; at < tokens->count; at++) {
        if (begins_directive(tokens, at, "define")) {
            text_format(out, "#undef %.*s\n", TEXT_OF(tokens, run_from(at + 2, at + 2)));
        }
    }
}

/* It ends in a function malpan_run_N. */
static void add_copy(const struct copies *copies, const struct tokens *tokens, size_t copy,
                     struct text *out)
{
    if (copies->is_cpp) {
        text_format(out, "namespace malpan_copy_%zu {\n", copy);
    } else {
        add_for_globals(tokens, true, copy, out);
    }
    text_format(out, copy ? "#line 1 \"copy-%zu\"\n" : "#line 1 \"host\"\n", copy);
    add_body(tokens, copy == 0 ? *copies : (struct copies){0}, out);
    if (copies->is_function) {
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
    if (copies->is_cpp) {
        text_format(out, "}\nusing malpan_copy_%zu::malpan_run_%zu;\n", copy, copy);
    } else {
        add_for_globals(tokens, false, copy, out);
    }
}

void weave_copies(const struct copies *copies, struct text *out)
{
    struct text cases = {0};
    text_format(out, "%s int malpan_tick(int), malpan_take_order(void);\n",
                copies->is_cpp ? "extern \"C\"" : "");
    text_add(out, "static int malpan_copy, malpan_leaves;\n");
    for (size_t i = 0; i < copies->count; i++) {
        const struct copy *copy = &copies->items[i];
        struct tokens tokens = {0};
        if (is_hosted(copy)) {
            text_format(&cases, "case %zu: malpan_leaves = %d; return malpan_run_0();\n", i,
                        copy->detour.leaves);
        } else if (!copy->is_left_out &&
                   tokens_read(&tokens, copies->syntax, text_string(&copy->text))) {
            add_copy(copies, &tokens, i, out);
            text_format(&cases, "case %zu: return malpan_run_%zu();\n", i, i);
        }
        tokens_free(&tokens);
    }
    text_format(out,
                "#line 1 \"main\"\nint main(void) {\n"
                "switch (malpan_copy = malpan_take_order()) {\n%s} return 1; }\n",
                text_string(&cases));
    out->failed |= cases.failed;
    text_free(&cases);
}
