/* One operator, word or number in place of another. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check/repair/edits/kinds.h"

enum where {
    ANYWHERE,
    BETWEEN_OPERANDS,
    ASSIGNING,    /* it is the operator of an assignment that declares nothing */
    AS_STATEMENT, /* it is the first operator of a simple statement */
    IN_CONDITION,
    CALLED
};

/* A word of one language is in no program of another, so one table serves them all. */
static const struct swap {
    const char *words; /* any one of them may have been written for any other */
    const char *from;  /* or, unless this is NULL, only it for them */
    enum where where;
    int cost;
} swaps[] = {
    {"< <=", NULL, BETWEEN_OPERANDS, 10},
    {"> >=", NULL, BETWEEN_OPERANDS, 10},
    {">= <= >", "==", BETWEEN_OPERANDS, 13},
    {">= <= >", "===", BETWEEN_OPERANDS, 13},
    {"== !=", NULL, BETWEEN_OPERANDS, 14},
    {"=== !==", NULL, BETWEEN_OPERANDS, 14},
    {"< >", NULL, BETWEEN_OPERANDS, 15},
    {"<= >=", NULL, BETWEEN_OPERANDS, 16},
    {"< <= > >= == !=", NULL, BETWEEN_OPERANDS, 34},
    {"&& ||", NULL, ANYWHERE, 13},
    {"and or", NULL, ANYWHERE, 13},
    {"+ -", NULL, BETWEEN_OPERANDS, 17},
    {"+ * % ^", NULL, BETWEEN_OPERANDS, 48},
    {"++ --", NULL, ANYWHERE, 26},
    {"=", "==", AS_STATEMENT, 8},
    {"=", "===", AS_STATEMENT, 8},
    {"==", "=", IN_CONDITION, 8},
    {"= +=", NULL, ASSIGNING, 18},
    {"+= -=", NULL, ASSIGNING, 17},
    {"= ^=", NULL, ASSIGNING, 40},
    {"min max", NULL, CALLED, 11},
    {"Min Max", NULL, CALLED, 11},
    {"any all", NULL, CALLED, 12},
    {"some every", NULL, CALLED, 12},
    {"true false", NULL, ANYWHERE, 15},
    {"True False", NULL, ANYWHERE, 15},
    {"break continue", NULL, ANYWHERE, 12},
    {"if while", NULL, ANYWHERE, 45},
    {"if", "elif", ANYWHERE, 24},
    {"append extend", NULL, CALLED, 16},
    {"append appendleft", NULL, CALLED, 22},
    {"extend extendleft", NULL, CALLED, 22},
    {"pop popleft", NULL, CALLED, 18},
    {"reverse sort", NULL, CALLED, 20},
    {"reversed sorted list", NULL, CALLED, 26},
    {"push unshift", NULL, CALLED, 20},
    {"pop shift", NULL, CALLED, 18},
    {"slice splice", NULL, CALLED, 13},
    {"push_back push_front", NULL, CALLED, 20},
    {"pop_back pop_front", NULL, CALLED, 18},
    {"back front", NULL, CALLED, 18},
    {"begin end", NULL, CALLED, 30},
    {"first second", NULL, ANYWHERE, 18},
    {"addFirst addLast", NULL, CALLED, 16},
    {"addLast", "push", CALLED, 16},
    {"addFirst", "add", CALLED, 24},
    {"addFirst", "offer", CALLED, 20},
    {"pollLast", "poll", CALLED, 18},
    {"offerFirst offerLast", NULL, CALLED, 16},
    {"pollFirst pollLast", NULL, CALLED, 16},
    {"removeFirst removeLast", NULL, CALLED, 16},
    {"peekFirst peekLast", NULL, CALLED, 16},
    {"getFirst getLast", NULL, CALLED, 16},
    {"get remove", NULL, CALLED, 24},
    {"MAX_VALUE MIN_VALUE", NULL, ANYWHERE, 14},
    {"INT_MAX INT_MIN", NULL, ANYWHERE, 14},
};

static bool is_where(const struct editor *editor, int at, enum where where)
{
    const struct outline *outline = editor->outline;
    int statement = outline->statement_of[at];
    if (statement < 0 || token_at(editor->source, at).is_in_type) {
        return false;
    }
    struct token_range own = outline->statements[statement].own;
    struct token_range condition = condition_of(outline, statement);
    switch (where) {
    case BETWEEN_OPERANDS:
        return token_ends_operand(editor->source, at - 1);
    case ASSIGNING:
        return assignment_in(outline, statement) == at && !is_declaration(outline, statement);
    case AS_STATEMENT:
        return !outline->statements[statement].is_head &&
               operand_starting_at(editor->source, own.first).last + 1 == at;
    case IN_CONDITION:
        return at >= condition.first && at <= condition.last;
    case CALLED:
        return token_is(editor->source, at + 1, "(");
    case ANYWHERE:
        break;
    }
    return true;
}

/* Nobody means `a || b && c` by `a || b || c`. It only switches tests off, and may pass by luck. */
static bool is_in_chain(const struct source *source, int at)
{
    bool found = false;
    for (int other = 0; other < source->count && token_is(source, at, "&& || and or"); other++) {
        found |= other != at && tokens_alike(source, other, at) &&
                 source->tokens[other].parent == source->tokens[at].parent &&
                 source->tokens[other].line == source->tokens[at].line;
    }
    return found;
}

/* A slip is often made twice: in one statement, or wherever the same thing is written. */
static void swap_token(struct editor *editor, int at, const char *to, enum where where, int cost)
{
    enum { ALONE, IN_STATEMENT, BEFORE_THE_SAME, AFTER_THE_SAME, SCOPE_COUNT };
    const struct source *source = editor->source;
    const int *statement_of = editor->outline->statement_of;
    for (int scope = ALONE; scope < SCOPE_COUNT; scope++) {
        int first = -1;
        for (int other = 0; other < source->count; other++) {
            bool in_scope =
                scope == IN_STATEMENT ? statement_of[other] == statement_of[at]
                : scope == BEFORE_THE_SAME
                    ? tokens_alike(source, other + 1, at + 1)
                    : scope == AFTER_THE_SAME && tokens_alike(source, other - 1, at - 1);
            if (other == at ||
                (in_scope && tokens_alike(source, other, at) && is_where(editor, other, where))) {
                first = first < 0 ? other : first;
                change(editor, range_from(other, other), "%s", to);
            }
        }
        editor->is_spoilt |= scope != ALONE && (first != at || editor->change_count == 1);
        editor->is_spoilt |= scope != IN_STATEMENT && is_in_chain(editor->source, at);
        propose(editor, cost + (scope == ALONE ? 0 : scope == IN_STATEMENT ? 2 : 6));
    }
}

static void swap_by_table(struct editor *editor, int at)
{
    for (const struct swap *swap = swaps; swap < swaps + COUNT_OF(swaps); swap++) {
        if (!token_is(editor->source, at, swap->from ? swap->from : swap->words) ||
            !is_where(editor, at, swap->where)) {
            continue;
        }
        char to[16];
        int size = 0;
        for (const char *words = swap->words; sscanf(words, "%15s%n", to, &size) == 1;
             words += size) {
            swap_token(editor, at, to, swap->where, swap->cost);
        }
    }
}

static void swap_number(struct editor *editor, int at, long value, int cost)
{
    char to[24];
    snprintf(to, sizeof to, "%ld", value);
    swap_token(editor, at, to, ANYWHERE, cost);
}

static void vary_number(struct editor *editor, int at)
{
    const struct source *source = editor->source;
    char *rest;
    long value = strtol(source->text.data + source->tokens[at].start, &rest, 10);
    bool is_negative = token_is(source, at - 1, "-") && !token_ends_operand(source, at - 2);
    if (rest != source->text.data + source->tokens[at].end || value > 1000000000) {
        return;
    }
    /* Beyond the small numbers it is a size or a limit, and those are often out by one. */
    int cost = value > 3 ? 11 : 19;
    swap_number(editor, at, value + 1, cost);
    if (value > 0) {
        swap_number(editor, at, value - 1, value == 1 && is_negative ? 99 : cost + 1);
    }
    swap_number(editor, at, value + 2, cost + 14);
    if (value > 1) {
        swap_number(editor, at, value - 2, cost + 16);
    }
    /* A limit that was guessed, or a minimum that starts too low. A table of 1000 by 1000 would
     * slow every mutant that is built with it. */
    static const long limits[] = {1000, 1001, 100};
    bool is_in_table = token_is(source, at - 2, "]") || token_is(source, at + 2, "[");
    for (size_t i = is_in_table ? 2 : 0;
         i < COUNT_OF(limits) && (value > 4 || token_is(source, at - 1, "=")); i++) {
        swap_number(editor, at, limits[i], value >= 20 ? 18 : 38 + 20 * (i < 2));
    }
    if (is_negative) {
        change(editor, range_from(at - 1, at), "%ld", value);
        propose(editor, 24);
        change(editor, range_from(at - 1, at), "0");
        propose(editor, 22);
    } else if (value <= 1 && token_is(source, at - 1, "= return ( , { [ << == !=") &&
               !token_is(source, at + 1, "]")) {
        change(editor, range_from(at, at), "-1");
        propose(editor, 30);
    }
    if (value > 20 && token_is(source, at - 1, "=")) {
        swap_number(editor, at, 0, 30);
    }
}

/* Whether a test stands alone, or only counts if the one before it failed. */
static void vary_else(struct editor *editor, int statement)
{
    const struct outline *outline = editor->outline;
    int first = outline->statements[statement].own.first;
    int before = sibling_of(outline, statement, -1);
    if (token_is(editor->source, first, "else") && token_is(editor->source, first + 1, "if")) {
        change(editor, range_from(first, first + 1), "if");
        propose(editor, 24);
    } else if (token_is(editor->source, first, "if") && before >= 0 &&
               token_is(editor->source, outline->statements[before].own.first, "if elif else")) {
        change(editor, range_from(first, first), "%s", in_language(editor, "else if", "elif"));
        propose(editor, 17);
    }
}

void edit_tokens(struct editor *editor)
{
    for (int at = 0; at < editor->source->count; at++) {
        swap_by_table(editor, at);
        if (editor->source->tokens[at].kind == TOKEN_NUMBER) {
            vary_number(editor, at);
        }
    }
    for (int statement = 0; statement < editor->outline->count; statement++) {
        vary_else(editor, statement);
    }
}
