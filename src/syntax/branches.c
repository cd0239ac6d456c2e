#include "syntax/branches.h"

#include "syntax/ticks.h"

static bool has_braces(const struct outline *outline, int statement)
{
    return token_is(&outline->source, outline->statements[statement].own.last + 1, "{");
}

/* Its first token, after any colon or brace. */
static int body_of(const struct outline *outline, int statement)
{
    return outline->statements[statement].own.last + 1 +
           (outline->source.syntax->indents || has_braces(outline, statement));
}

int line_of_branch(const struct outline *outline, int statement)
{
    const struct source *source = &outline->source;
    const struct statement *head = &outline->statements[statement];
    int body = body_of(outline, statement);
    bool is_empty =
        body > head->end || token_is(source, body, head->is_function ? "} ;" : "} ; pass");
    bool is_branch = token_is(source, head->own.first, "if elif else catch except");
    return !is_empty && statement + 1 < SITE_COUNT && can_tick(outline, statement, is_branch)
               ? source->tokens[body].line
               : 0;
}

/* A body of one statement gets braces, and these are their ends. */
static void close_bodies(const struct outline *outline, int token, struct text *out)
{
    for (int around = outline->statement_of[token];
         around >= 0 && outline->statements[around].end == token;
         around = outline->statements[around].head) {
        text_add(out, line_of_branch(outline, around) && !has_braces(outline, around) ? "}" : "");
    }
}

void add_branch_ticks(const struct outline *outline, const char *tick, struct text *out)
{
    const struct source *source = &outline->source;
    const char *text = text_string(&source->text);
    bool indents = source->syntax->indents;
    size_t copied = 0;
    for (int at = 0; at < source->count; at++) {
        struct token token = source->tokens[at];
        int head = at > 0 ? outline->statement_of[at - 1] : -1;
        text_add_bytes(out, text + copied, token.start - copied);
        if (head >= 0 && body_of(outline, head) == at && line_of_branch(outline, head)) {
            struct span indent = indent_at(source, at);
            bool has_own_line = indents && token.starts_line;
            text_format(out, "%s%s(%d)%s%.*s", indents || has_braces(outline, head) ? "" : "{",
                        tick, head + 1, has_own_line ? NEW_LINE : "; ",
                        has_own_line ? (int)(indent.end - indent.start) : 0, text + indent.start);
        }
        text_add_bytes(out, text + token.start, token.end - token.start);
        copied = token.end;
        if (!indents) {
            close_bodies(outline, at, out);
        }
    }
    text_add(out, text + copied);
}
