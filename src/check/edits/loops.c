#include "check/edits/loops.h"

#include <stdlib.h>

static int line_of(const struct outline *outline, int statement)
{
    return outline->tokens.items[outline->statements[statement].own.first].line;
}

void add_ticks(const struct outline *outline, const char *tick, struct text *out)
{
    const struct tokens *tokens = &outline->tokens;
    const char *text = text_string(&tokens->source.text);
    size_t copied = 0;
    for (int loop = 0; loop < outline->count; loop++) {
        int last = outline->statements[loop].own.last;
        bool has_braces = token_is(tokens, last + 1, "{");
        size_t body = token_at(tokens, last + has_braces).end;
        if (is_loop(outline, loop) && body >= copied) {
            text_add_bytes(out, text + copied, body - copied);
            text_format(out, has_braces ? "%s(%d);" : " if (!%s(%d)) {} else ", tick,
                        line_of(outline, loop));
            copied = body;
        }
    }
    text_add(out, text + copied);
}

static bool is_running(const struct outline *outline, int statement, const char *lines)
{
    for (char *rest; *lines == ' '; lines = rest) {
        long line = strtol(lines, &rest, 10);
        if (rest == lines) {
            break;
        }
        if (line == line_of(outline, statement)) {
            return is_loop(outline, statement);
        }
    }
    return false;
}

/* The name before its parameters, or the one that it is assigned to. */
static int name_of(const struct outline *outline, int function)
{
    return find_outside_brackets(&outline->tokens, outline->statements[function].own, "( =") - 1;
}

/* Marks the statements within this one, and those of every function that they name. */
static void mark_reach(const struct outline *outline, int statement, bool *reached)
{
    const struct statement *from = &outline->statements[statement];
    for (int at = from->own.first; at <= from->end; at++) {
        reached[outline->statement_of[at]] |= outline->statement_of[at] != statement;
        for (int other = 0; other < outline->count && outline->tokens.items[at].kind == TOKEN_NAME;
             other++) {
            if (outline->statements[other].is_function && !reached[other] &&
                tokens_alike(&outline->tokens, at, name_of(outline, other))) {
                reached[other] = true;
                mark_reach(outline, other, reached);
            }
        }
    }
}

int find_stuck_loop(const struct outline *outline, const char *lines)
{
    for (int loop = 0; loop < outline->count; loop++) {
        bool *reached = is_running(outline, loop, lines)
                            ? calloc((size_t)outline->count, sizeof *reached)
                            : NULL;
        if (!reached) {
            continue;
        }
        mark_reach(outline, loop, reached);
        bool holds_all = true;
        for (int other = 0; other < outline->count; other++) {
            holds_all &= other == loop || reached[other] || !is_running(outline, other, lines);
        }
        free(reached);
        if (holds_all) {
            return line_of(outline, loop);
        }
    }
    return 0;
}
