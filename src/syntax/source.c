#include "syntax/source.h"

#include <stdlib.h>
#include <string.h>

#include "syntax/lexer.h"

/* ---- Linking tokens ---- */

enum { BRACE = 3 };

/* 1, 2 or 3 for each kind of opening bracket, the negative for its closing one, and else 0. */
static int bracket_at(const struct source *source, int at)
{
    static const char brackets[] = "}]) ([{";
    const char *found = strchr(brackets, source->text.data[source->tokens[at].start]);
    return found ? (int)(found - brackets) - 3 : 0;
}

static void pair(struct token *tokens, int open, int close)
{
    tokens[tokens[open].partner].partner = tokens[open].partner;
    tokens[open].partner = close;
    tokens[close].partner = open;
}

/* Meanwhile `parent` chains the brackets that are open. A closing one takes the nearest of its kind
 * among the last few, and gives up any between. A directive's pair only among themselves. */
static void pair_brackets(struct source *source)
{
    enum { FURTHEST = 3 };
    struct token *tokens = source->tokens;
    int opens[2] = {-1, -1}; /* in code, and in a directive */
    for (int at = 0, outermost = -1; at < source->count; at++) {
        opens[true] = tokens[at].starts_line ? -1 : opens[true];
        int *open = &opens[tokens[at].in_directive];
        int bracket = bracket_at(source, at);
        tokens[at].partner = at;
        tokens[at].parent = *open;
        /* A brace too many ends the last block, in which a macro has hidden one that opens. */
        if (abs(bracket) == BRACE && *open < 0 && !tokens[at].in_directive &&
            source->syntax->macros) {
            int head = token_is(source, at - 1, ")") ? tokens[at - 1].partner - 1 : at - 1;
            if (bracket > 0 && !token_is(source, head, "if else for while do switch")) {
                outermost = at;
            } else if (bracket < 0 && outermost >= 0) {
                pair(tokens, outermost, at);
            }
        }
        *open = bracket > 0 ? at : *open;
        for (int each = *open, tried = 0; bracket < 0 && each >= 0 && tried < FURTHEST;
             each = tokens[each].parent, tried++) {
            if (bracket_at(source, each) == -bracket) {
                pair(tokens, each, at);
                *open = tokens[each].parent;
                break;
            }
        }
    }
    for (int at = 0, open = -1; at < source->count; at++) {
        open = tokens[at].partner < at ? tokens[tokens[at].partner].parent : open;
        tokens[at].parent = open;
        open = tokens[at].partner > at ? at : open;
    }
}

/* A '<' that is closed with nothing but names between is no comparison. */
static void mark_type(struct source *source, int open)
{
    enum { LONGEST = 64 };
    int depth = 0;
    for (int at = open; at < source->count && at < open + LONGEST; at++) {
        depth +=
            token_is(source, at, "<") - token_is(source, at, ">") - 2 * token_is(source, at, ">>");
        if (source->tokens[at].kind == TOKEN_SYMBOL &&
            !token_is(source, at, "< > >> , :: [ ] * . /")) {
            return;
        }
        for (int inside = open; depth <= 0 && inside <= at; inside++) {
            source->tokens[inside].is_in_type = true;
        }
        if (depth <= 0) {
            return;
        }
    }
}

/* A hash table holds one more than the place of the last token with each spelling. */
static void chain_names(struct source *source)
{
    size_t size = 2 * (size_t)source->count + 1;
    int *lasts = calloc(size, sizeof *lasts);
    source->text.failed |= !lasts;
    for (int at = 0; at < source->count; at++) {
        struct token *token = &source->tokens[at];
        token->previous = -1;
        if (lasts && token->kind == TOKEN_NAME) {
            size_t slot =
                hash_bytes(0, source->text.data + token->start, token->end - token->start) % size;
            while (lasts[slot] > 0 && !tokens_alike(source, lasts[slot] - 1, at)) {
                slot = (slot + 1) % size;
            }
            token->previous = lasts[slot] - 1;
            lasts[slot] = at + 1;
        }
    }
    free(lasts);
}

/* ---- Reading ---- */

void source_read_again(struct source *source)
{
    lex(source);
    pair_brackets(source);
    chain_names(source);
    for (int at = 0; at < source->count && source->syntax->has_types; at++) {
        if (token_is(source, at, "<")) {
            mark_type(source, at);
        }
    }
}

void source_read(struct source *source, const struct syntax *syntax, const char *text)
{
    *source = (struct source){.syntax = syntax};
    text_add(&source->text, text);
    source_read_again(source);
}

void source_select(struct source *part, const struct source *whole, const bool *kept)
{
    *part = (struct source){whole->syntax,
                            .tokens = calloc((size_t)whole->count + 1, sizeof *part->tokens)};
    text_add(&part->text, text_string(&whole->text));
    if (!part->tokens || part->text.failed) {
        part->text.failed = true;
        return;
    }
    for (int at = 0; at < whole->count; at++) {
        part->tokens[part->count] = whole->tokens[at];
        part->count += kept[at];
    }
    pair_brackets(part);
    chain_names(part);
}

void source_free(struct source *source)
{
    text_free(&source->text);
    free(source->tokens);
    *source = (struct source){0};
}

/* ---- Searching ---- */

bool source_find(const struct source *source, const char *pattern, struct token_range *found)
{
    for (int first = found->last + 1; first < source->count; first++) {
        const char *word = pattern;
        for (int at = first; at < source->count; at++) {
            size_t size = source->tokens[at].end - source->tokens[at].start;
            if (strncmp(word, source->text.data + source->tokens[at].start, size) != 0 ||
                (word[size] != ' ' && word[size] != '\0')) {
                break;
            }
            if (word[size] == '\0') {
                *found = range_from(first, at);
                return true;
            }
            word += size + 1;
        }
    }
    return false;
}

bool source_has(const struct source *source, const char *pattern)
{
    return source_find(source, pattern, &FROM_THE_TOP);
}

const char *line_start(const char *text, int line)
{
    for (; line > 1 && *text; line--) {
        text = next_line(text);
    }
    return text;
}
