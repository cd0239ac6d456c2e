#include "check/edits/scopes.h"

/* The last token that can see what is declared here. */
static int end_of_scope(const struct outline *outline, int at)
{
    const struct tokens *tokens = &outline->tokens;
    int statement = outline->statement_of[at];
    if (statement >= 0 && outline->statements[statement].is_head) {
        return outline->statements[statement].end;
    }
    while (at >= 0 && !token_is(tokens, at, "{")) {
        at = tokens->items[at].parent;
    }
    return at < 0 ? tokens->count : tokens->items[at].partner;
}

static bool is_variable(const struct tokens *tokens, int at)
{
    return tokens->items[at].kind == TOKEN_NAME && !token_is(tokens, at - 1, ". -> ::") &&
           !token_is(tokens, at + 1, "( ::") && !token_is(tokens, at, "Math Integer");
}

bool is_declared_at(const struct outline *outline, int at)
{
    const struct tokens *tokens = &outline->tokens;
    struct token before = token_at(tokens, at - 1);
    int statement = outline->statement_of[at];
    if (outline->syntax->indents || statement < 0) {
        return false;
    }
    if (token_is(tokens, at - 1, ", & *")) {
        int first = outline->statements[statement].own.first;
        bool is_outside = tokens->items[at].parent == tokens->items[first].parent;
        bool is_parameter =
            outline->statements[statement].is_function && outline->statements[statement].is_head;
        return token_is(tokens, at - 2, "auto int") ||
               (is_parameter && !token_is(tokens, at - 1, ",")) ||
               (is_outside && is_declaration(outline, statement) &&
                (token_is(tokens, at - 1, ",") ||
                 at < find_outside_brackets(tokens, run_from(first, at), "=")));
    }
    return token_is(tokens, at - 1, "let const var") ||
           (outline->syntax->has_types &&
            (before.is_in_type || before.kind == TOKEN_NAME || token_is(tokens, at - 1, "]") ||
             (before.kind == TOKEN_KEYWORD && !token_is(tokens, at - 1, "return else"))));
}

static bool is_set_at(const struct outline *outline, int at)
{
    const struct tokens *tokens = &outline->tokens;
    int statement = outline->statement_of[at];
    if (statement < 0 || !is_variable(tokens, at) || token_is(tokens, at + 1, "[ .")) {
        return false;
    }
    if (outline->syntax->has_types) {
        return is_declared_at(outline, at);
    }
    struct statement own = outline->statements[statement];
    return is_declared_at(outline, at) || (own.is_function && own.is_head) ||
           token_is(tokens, at - 1, "for") ||
           (at < assignment_in(outline, statement) && !token_is(tokens, at - 1, "["));
}

int find_nearest_variables(const struct outline *outline, int at, int nearest[MOST_NEAREST])
{
    int function = function_of(outline, outline->statement_of[at]);
    int first = function < 0 ? 0 : outline->statements[function].own.first;
    int count = 0;
    for (int name = at - 1; name >= first && count < MOST_NEAREST; name--) {
        bool is_new = is_set_at(outline, name) &&
                      (outline->syntax->indents || end_of_scope(outline, name) >= at);
        for (int i = 0; i < count && is_new; i++) {
            is_new = !tokens_alike(&outline->tokens, nearest[i], name);
        }
        nearest[count] = name;
        count += is_new;
    }
    return count;
}

/* An `else` with no `if`, or a `break` with nothing to leave. */
static bool is_stray_statement(const struct outline *outline, int statement)
{
    const struct tokens *tokens = &outline->tokens;
    int first = outline->statements[statement].own.first;
    if (token_is(tokens, first, "else")) {
        int before = sibling_of(outline, statement, -1);
        int word = before < 0 ? -1 : outline->statements[before].own.first;
        return !token_is(tokens, word + token_is(tokens, word, "else"), "if");
    }
    bool is_stray = token_is(tokens, first, "break continue");
    for (int head = statement; is_stray && head >= 0; head = outline->statements[head].head) {
        is_stray =
            !token_is(tokens, outline->statements[head].own.first, "for foreach while do switch");
    }
    return is_stray;
}

int count_strays(const struct syntax *syntax, const char *text)
{
    struct outline outline = {0};
    const struct tokens *tokens = &outline.tokens;
    bool is_read = syntax->has_types && outline_read(&outline, syntax, text);
    int count = 0;
    for (int at = 0; is_read && at < tokens->count; at++) {
        bool is_stray = is_variable(tokens, at) && !is_declared_at(&outline, at);
        for (int earlier = 0; earlier < at && is_stray; earlier++) {
            is_stray = !tokens_alike(tokens, earlier, at) || !is_declared_at(&outline, earlier) ||
                       end_of_scope(&outline, earlier) < at;
        }
        count += is_stray;
    }
    for (int statement = 0; is_read && statement < outline.count; statement++) {
        count += is_stray_statement(&outline, statement);
    }
    outline_free(&outline);
    return count;
}
