#include "syntax/ticks.h"

#include <stdlib.h>
#include <string.h>

/* Much that only looks like a function has `) {` too, and a constructor may have to begin with a
 * call of another. A function that is left out here is only not counted. */
static bool can_begin_with_tick(const struct outline *outline, int function)
{
    const struct source *source = &outline->source;
    struct token_range own = outline->statements[function].own;
    if (source->syntax->indents) {
        return true;
    }
    return source->tokens[own.last + 1].partner > own.last + 1 &&
           !(token_is(source, own.last + 2, "this super") && token_is(source, own.last + 3, "(")) &&
           (token_is(source, own.last, "=> ->") ||
            find_outside_brackets(source, own, "function func") <= own.last ||
            find_outside_brackets(source, own, "= : new return record enum") > own.last);
}

bool can_tick(const struct outline *outline, int statement, bool is_branch)
{
    const struct source *source = &outline->source;
    const struct statement *head = &outline->statements[statement];
    if (!head->is_head || head->end <= head->own.last + source->syntax->indents ||
        source->tokens[head->own.first].in_directive) {
        return false;
    }
    /* What the compiler runs can call no harness. */
    for (int around = statement; around >= 0; around = outline->statements[around].head) {
        struct token_range own = outline->statements[around].own;
        if (find_outside_brackets(source, own, "constexpr consteval") <= own.last) {
            return false;
        }
    }
    return is_branch || is_loop(outline, statement) ||
           (head->is_function && can_begin_with_tick(outline, statement));
}

/* The first on a line has the line's number, and each further one as many more as there are lines.
 */
int *list_sites(const struct outline *outline)
{
    int *sites = calloc((size_t)outline->count + 1, sizeof *sites);
    int lines = token_at(&outline->source, outline->source.count - 1).line;
    for (int at = 0, line = 0, site = 0; sites && at < outline->count; at++) {
        if (can_tick(outline, at, false)) {
            site = line_of_statement(outline, at) == line ? site + lines
                                                          : line_of_statement(outline, at);
            line = line_of_statement(outline, at);
            sites[at] = site = site < SITE_COUNT ? site : SITE_COUNT;
        }
    }
    return sites;
}

void add_ticks(const struct outline *outline, const char *tick, struct text *out)
{
    const struct source *source = &outline->source;
    const char *text = text_string(&source->text);
    int *sites = list_sites(outline);
    size_t copied = 0;
    for (int head = 0; sites && head < outline->count; head++) {
        int last = outline->statements[head].own.last;
        bool has_braces = token_is(source, last + 1, "{");
        struct token first = token_at(source, last + 2); /* after a colon */
        size_t body =
            source->syntax->indents ? first.start : token_at(source, last + has_braces).end;
        if (sites[head] == 0 || body < copied) {
            continue;
        }
        text_add_bytes(out, text + copied, body - copied);
        copied = body;
        if (!source->syntax->indents) {
            text_format(out, has_braces ? "%s(%d);" : " if (!%s(%d)) {} else ", tick, sites[head]);
            continue;
        }
        struct span indent = indent_at(source, last + 2);
        text_format(out, "%s(%d)%s%.*s", tick, sites[head], first.starts_line ? NEW_LINE : "; ",
                    first.starts_line ? (int)(indent.end - indent.start) : 0, text + indent.start);
    }
    text_add(out, text + copied);
    out->failed |= !sites;
    free(sites);
}

/* ---- The loop that does not end ---- */

/* Marks the statements within this one, and those of every function that they name. */
static void mark_reach(const struct outline *outline, int statement, bool *reached)
{
    const struct statement *from = &outline->statements[statement];
    for (int at = from->own.first; at <= from->end; at++) {
        reached[outline->statement_of[at]] |= outline->statement_of[at] != statement;
        for (int other = 0; other < outline->count && outline->source.tokens[at].kind == TOKEN_NAME;
             other++) {
            if (outline->statements[other].is_function && !reached[other] &&
                tokens_alike(&outline->source, at, name_of_function(outline, other))) {
                reached[other] = true;
                mark_reach(outline, other, reached);
            }
        }
    }
}

int find_stuck_loop(const struct outline *outline, const bool *is_running)
{
    bool *reached = calloc((size_t)outline->count + 1, sizeof *reached);
    int line = 0;
    for (int loop = 0; reached && loop < outline->count && line == 0; loop++) {
        if (is_running[loop] && is_loop(outline, loop)) {
            memset(reached, 0, (size_t)outline->count * sizeof *reached);
            mark_reach(outline, loop, reached);
            bool holds_all = true;
            for (int other = 0; other < outline->count; other++) {
                holds_all &= other == loop || reached[other] || !is_running[other] ||
                             !is_loop(outline, other);
            }
            line = holds_all ? line_of_statement(outline, loop) : 0;
        }
    }
    free(reached);
    return line;
}
