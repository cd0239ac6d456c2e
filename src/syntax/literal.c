#include "syntax/literal.h"

#include <string.h>

/* 0 if none begins here. */
static size_t size_of_placeholder(const char *at, const char *end)
{
    const char *last = NULL;
    if (*at == '%') {
        last = at + 1 + strspn(at + 1, "-+#0123456789.*");
        last += strspn(last, "hlLz");
        last = *last && strchr("diufFeEgGxXscv", *last) ? last : NULL;
    } else if (*at == '{' || (*at == '$' && at[1] == '{')) {
        last = memchr(at, '}', (size_t)(end - at));
    }
    return last && last < end ? (size_t)(last + 1 - at) : 0;
}

bool read_literal(const struct source *source, int at, struct literal *literal)
{
    enum { LONGEST = 200 };
    struct token token = token_at(source, at);
    if (token.kind != TOKEN_STRING || token.in_directive || token.end - token.start > LONGEST) {
        return false;
    }
    const char *text = source->text.data;
    const char *open = text + token.start + strspn(text + token.start, "fF");
    const char *close = text + token.end - 1;
    if (open >= close || !strchr("\"'`", *open) || *close != *open ||
        (open + 1 < close && open[1] == *open) || memchr(open, '\n', (size_t)(close - open))) {
        return false;
    }
    *literal = (struct literal){{(size_t)(open + 1 - text), token.end - 1}, .quote = *open};
    for (const char *next = open + 1; next < close;) {
        size_t size = size_of_placeholder(next, close);
        if (size > 0 && literal->count == MOST_PLACEHOLDERS) {
            return false;
        }
        if (size > 0) {
            size_t start = (size_t)(next - text);
            literal->placeholders[literal->count++] = (struct span){start, start + size};
        }
        literal->ends_line = starts_with(next, "\\n") || starts_with(next, "%n");
        next += size > 0 ? size : strchr("\\%", *next) ? 2 : 1;
    }
    return true;
}

void add_printed(const struct source *source, const struct literal *literal, char stand_in,
                 struct text *out)
{
    const char *text = source->text.data;
    int next = 0;
    for (size_t at = literal->body.start; at < literal->body.end; at++) {
        char byte = text[at];
        if (next < literal->count && at == literal->placeholders[next].start) {
            byte = stand_in;
            at = literal->placeholders[next++].end - 1;
        } else if (byte == '\\' || starts_with(text + at, "%n") || starts_with(text + at, "%%")) {
            at++;
            byte = (char)(text[at] == 'n' ? '\n' : text[at] == 't' ? '\t' : text[at]);
        }
        text_add_bytes(out, &byte, 1);
    }
}

void add_between_quotes(char byte, char quote, struct text *out)
{
    text_add(out, byte == quote || byte == '\\' || byte == '\n' || byte == '\t' ? "\\" : "");
    text_add_bytes(out, byte == '\n' ? "n" : byte == '\t' ? "t" : &byte, 1);
}
