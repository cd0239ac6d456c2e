#include "syntax/rewrite.h"

int source_replace(struct source *source, struct token_range range, const char *replacement)
{
    struct span span = span_of(source, range);
    struct text text = {.failed = source->text.failed};
    text_add_bytes(&text, text_string(&source->text), span.start);
    text_add(&text, replacement);
    text_add(&text, text_string(&source->text) + span.end);
    text_free(&source->text);
    source->text = text;
    int before = source->count;
    source_read_again(source);
    return source->count - before;
}

int source_insert(struct source *source, int before, const char *text)
{
    return source_replace(source, range_from(before, -1), text);
}

void source_wrap_argument(struct source *source, const char *call, const char *wrapper)
{
    for (struct token_range at = FROM_THE_TOP; source_find(source, call, &at);) {
        struct token_range arguments = range_from(at.last + 1, source->tokens[at.last].partner - 1);
        if (arguments.first <= arguments.last) {
            source_insert(source, find_outside_brackets(source, arguments, ","), ")");
            source_insert(source, arguments.first, wrapper);
        }
    }
}

void source_replace_call(struct source *source, const char *call, const char *replacement)
{
    for (struct token_range at = FROM_THE_TOP; source_find(source, call, &at);) {
        while (token_is(source, at.first - 1, ".") &&
               token_at(source, at.first - 2).kind == TOKEN_NAME) {
            at.first -= 2;
        }
        if (!token_is(source, at.first - 1, ".") &&
            source->tokens[at.first].line == source->tokens[at.last].line) {
            at.last += source_replace(source, at, replacement);
        }
    }
}
