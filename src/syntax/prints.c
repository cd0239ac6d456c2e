#include "syntax/prints.h"

int printing_word(const struct outline *outline, int statement)
{
    const struct source *source = &outline->source;
    const struct statement *own = &outline->statements[statement];
    int word = find_outside_brackets(
        source, own->own,
        "print printf println puts putchar putc fputs fprintf cout write Write WriteLine Print "
        "Printf Println Fprint Fprintf Fprintln log");
    return !own->is_head && word < own->own.last && token_is(source, word + 1, "( <<") &&
                   assignment_in(outline, statement) < 0
               ? word
               : -1;
}

static bool holds_only_prints(const struct outline *outline, int head, bool follows_calls);

static bool is_print(const struct outline *outline, int statement, bool follows_calls)
{
    if (printing_word(outline, statement) >= 0) {
        return !token_is(&outline->source, outline->statements[statement].own.first, "return");
    }
    int called = follows_calls ? callee_of(outline, statement) : -1;
    return called >= 0 && holds_only_prints(outline, called, false);
}

static bool holds_only_prints(const struct outline *outline, int head, bool follows_calls)
{
    bool has_any = false;
    for (int i = head + 1;
         i < outline->count && outline->statements[i].own.first <= outline->statements[head].end;
         i++) {
        if (outline->statements[i].is_head || is_declaration(outline, i)) {
            continue;
        }
        if (!is_print(outline, i, follows_calls)) {
            return false;
        }
        has_any = true;
    }
    return has_any;
}

bool only_prints(const struct outline *outline, int statement)
{
    const struct statement *own = &outline->statements[statement];
    if (!own->is_head) {
        return is_print(outline, statement, true);
    }
    return token_is(&outline->source, own->own.first, "for foreach if else elif") &&
           !token_is(&outline->source, own->end + 1, "else elif") &&
           holds_only_prints(outline, statement, true);
}

bool is_printed_string(const struct outline *outline, int at)
{
    const struct source *source = &outline->source;
    int statement = outline->statement_of[at];
    int callee = source->tokens[at].parent - 1;
    if (source->tokens[at].kind != TOKEN_STRING || statement < 0 ||
        token_is(source, at - 1, "== != === !==") || token_is(source, at + 1, "== != === !==") ||
        token_is(source, callee, "equals split strip rstrip")) {
        return false;
    }
    return printing_word(outline, statement) >= 0 ||
           token_is(source, callee, source->syntax->indents ? "input" : "append Append format");
}

bool reads_input(const struct source *source, int at)
{
    return token_is(source, at,
                    "input readline readLine readFileSync scanf cin nextInt nextToken split");
}
