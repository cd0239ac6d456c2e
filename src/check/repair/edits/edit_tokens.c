/* One operator, word or number in place of another. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check/repair/edits/kinds.h"
#include "syntax/scopes.h"

enum where {
    ANYWHERE,
    BETWEEN_OPERANDS,
    ASSIGNING,    /* it is the operator of an assignment that declares nothing */
    AS_STATEMENT, /* it is the first operator of a simple statement */
    IN_CONDITION,
    CALLED,
    AS_METHOD
};

/* A word of one language is in no program of another, so one table serves them all. */
static const struct swap {
    const char *words; /* any one of them may have been written for any other */
    const char *from;  /* or, unless this is NULL, only it for them */
    enum where where;
    enum slip slip;
    int cost;
} swaps[] = {
    {"< <=", NULL, BETWEEN_OPERANDS, SLIP_COMPARISON, 10},
    {"> >=", NULL, BETWEEN_OPERANDS, SLIP_COMPARISON, 10},
    {">= <= >", "==", BETWEEN_OPERANDS, SLIP_COMPARISON, 13},
    {">= <= >", "===", BETWEEN_OPERANDS, SLIP_COMPARISON, 13},
    {"== !=", NULL, BETWEEN_OPERANDS, SLIP_COMPARISON, 14},
    {"=== !==", NULL, BETWEEN_OPERANDS, SLIP_COMPARISON, 14},
    {"< >", NULL, BETWEEN_OPERANDS, SLIP_COMPARISON, 15},
    {"<= >=", NULL, BETWEEN_OPERANDS, SLIP_COMPARISON, 16},
    {"< <= > >= == !=", NULL, BETWEEN_OPERANDS, SLIP_COMPARISON, 34},
    {"&& ||", NULL, ANYWHERE, SLIP_CONDITION, 13},
    {"and or", NULL, ANYWHERE, SLIP_CONDITION, 13},
    {"+ -", NULL, BETWEEN_OPERANDS, SLIP_OPERATOR, 17},
    {"/ %", NULL, BETWEEN_OPERANDS, SLIP_OPERATOR, 18},
    {"* /", NULL, BETWEEN_OPERANDS, SLIP_OPERATOR, 30},
    {"// /", NULL, BETWEEN_OPERANDS, SLIP_OPERATOR, 12},
    {"// %", NULL, BETWEEN_OPERANDS, SLIP_OPERATOR, 22},
    {"**", "^", BETWEEN_OPERANDS, SLIP_OPERATOR, 20},
    {"==", "is", BETWEEN_OPERANDS, SLIP_COMPARISON, 14},
    {"+ * % ^", NULL, BETWEEN_OPERANDS, SLIP_OPERATOR, 48},
    {"++ --", NULL, ANYWHERE, SLIP_OPERATOR, 20},
    {"=", "==", AS_STATEMENT, SLIP_OPERATOR, 8},
    {"=", "===", AS_STATEMENT, SLIP_OPERATOR, 8},
    {"==", "=", IN_CONDITION, SLIP_OPERATOR, 8},
    {"= +=", NULL, ASSIGNING, SLIP_OPERATOR, 18},
    {"+= -=", NULL, ASSIGNING, SLIP_OPERATOR, 17},
    {"= ^=", NULL, ASSIGNING, SLIP_OPERATOR, 40},
    {"min max", NULL, CALLED, SLIP_CALL, 11},
    {"Min Max", NULL, CALLED, SLIP_CALL, 11},
    {"any all", NULL, CALLED, SLIP_CALL, 12},
    {"some every", NULL, CALLED, SLIP_CALL, 12},
    {"true false", NULL, ANYWHERE, SLIP_CONSTANT, 15},
    {"True False", NULL, ANYWHERE, SLIP_CONSTANT, 15},
    {"break continue", NULL, ANYWHERE, SLIP_FLOW, 12},
    {"if while", NULL, ANYWHERE, SLIP_FLOW, 45},
    {"if", "elif", ANYWHERE, SLIP_FLOW, 24},
    {"append extend", NULL, CALLED, SLIP_CALL, 16},
    {"append appendleft", NULL, CALLED, SLIP_CALL, 22},
    {"extend extendleft", NULL, CALLED, SLIP_CALL, 22},
    {"pop remove", NULL, CALLED, SLIP_CALL, 18},
    {"pop popleft", NULL, CALLED, SLIP_CALL, 18},
    {"reverse sort", NULL, CALLED, SLIP_CALL, 20},
    {"reversed sorted list", NULL, CALLED, SLIP_CALL, 26},
    {"push unshift", NULL, CALLED, SLIP_CALL, 20},
    {"pop shift", NULL, CALLED, SLIP_CALL, 18},
    {"slice splice", NULL, CALLED, SLIP_CALL, 13},
    {"push_back push_front", NULL, CALLED, SLIP_CALL, 20},
    {"pop_back pop_front", NULL, CALLED, SLIP_CALL, 18},
    {"back front", NULL, CALLED, SLIP_CALL, 18},
    {"begin end", NULL, CALLED, SLIP_CALL, 30},
    {"first second", NULL, ANYWHERE, SLIP_VARIABLE, 18},
    {"addFirst addLast", NULL, CALLED, SLIP_CALL, 16},
    {"addLast", "push", CALLED, SLIP_CALL, 16},
    {"addFirst", "add", CALLED, SLIP_CALL, 24},
    {"addFirst", "offer", CALLED, SLIP_CALL, 20},
    {"pollLast", "poll", CALLED, SLIP_CALL, 18},
    {"offerFirst offerLast", NULL, CALLED, SLIP_CALL, 16},
    {"pollFirst pollLast", NULL, CALLED, SLIP_CALL, 16},
    {"removeFirst removeLast", NULL, CALLED, SLIP_CALL, 16},
    {"peekFirst peekLast", NULL, CALLED, SLIP_CALL, 16},
    {"getFirst getLast", NULL, CALLED, SLIP_CALL, 16},
    {"get remove", NULL, CALLED, SLIP_CALL, 24},
    {"print println", NULL, AS_METHOD, SLIP_LAYOUT, 10},
    {"Write WriteLine", NULL, AS_METHOD, SLIP_LAYOUT, 10},
    {"next nextLine", NULL, AS_METHOD, SLIP_CALL, 20},
    {"floor ceil round", NULL, CALLED, SLIP_CALL, 22},
    {"lower_bound upper_bound", NULL, CALLED, SLIP_CALL, 14},
    {"bisect_left bisect_right", NULL, CALLED, SLIP_CALL, 14},
    {"list tuple", NULL, CALLED, SLIP_CALL, 22},
    {"MAX_VALUE MIN_VALUE", NULL, ANYWHERE, SLIP_CONSTANT, 14},
    {"INT_MAX INT_MIN", NULL, ANYWHERE, SLIP_CONSTANT, 14},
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
        return token_ends_operand(editor->source, at - 1) ||
               token_at(editor->source, at - 1).kind == TOKEN_STRING;
    case ASSIGNING:
        return assignment_in(outline, statement) == at && !is_declaration(outline, statement);
    case AS_STATEMENT:
        return !outline->statements[statement].is_head &&
               operand_starting_at(editor->source, own.first).last + 1 == at;
    case IN_CONDITION:
        return at >= condition.first && at <= condition.last;
    case CALLED:
        return token_is(editor->source, at + 1, "(");
    case AS_METHOD:
        return token_is(editor->source, at - 1, ".") && token_is(editor->source, at + 1, "(");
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
static void swap_token(struct editor *editor, int at, const char *to, enum where where,
                       enum slip slip, int cost)
{
    enum { ALONE, IN_STATEMENT, BEFORE_THE_SAME, AFTER_THE_SAME, EVERYWHERE, SCOPE_COUNT };
    const struct source *source = editor->source;
    const int *statement_of = editor->outline->statement_of;
    for (int scope = ALONE; scope < SCOPE_COUNT; scope++) {
        int first = -1;
        for (int other = 0; other < source->count; other++) {
            bool in_scope = scope == IN_STATEMENT      ? statement_of[other] == statement_of[at]
                            : scope == BEFORE_THE_SAME ? tokens_alike(source, other + 1, at + 1)
                            : scope == AFTER_THE_SAME
                                ? tokens_alike(source, other - 1, at - 1)
                                : scope == EVERYWHERE && source->tokens[at].kind == TOKEN_NUMBER &&
                                      !token_is(source, at, "0 1 2");
            if (other == at ||
                (in_scope && tokens_alike(source, other, at) && is_where(editor, other, where))) {
                first = first < 0 ? other : first;
                change(editor, range_from(other, other), "%s", to);
            }
        }
        editor->is_spoilt |= scope != ALONE && (first != at || editor->change_count == 1);
        editor->is_spoilt |= scope != IN_STATEMENT && is_in_chain(editor->source, at);
        propose(editor, slip, cost + (scope == ALONE ? 0 : scope == IN_STATEMENT ? 2 : 6));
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
            /* Only Python has // and ** for operators. */
            if (!editor->source->syntax->indents && is_among(to, strlen(to), "// **")) {
                continue;
            }
            swap_token(editor, at, to, swap->where, swap->slip, swap->cost);
        }
    }
}

/* No test of the program's allows for two values that are equal. */
static void allow_ties(struct editor *editor)
{
    const struct source *source = editor->source;
    for (int i = 0; i < editor->outline->count; i++) {
        struct token_range test = condition_of(editor->outline, i);
        for (int at = test.first; at <= test.last && !is_loop(editor->outline, i); at++) {
            if (token_is(source, at, "< >") && is_where(editor, at, BETWEEN_OPERANDS) &&
                token_at(source, at + 1).kind == TOKEN_NAME) {
                change(editor, range_from(at, at), "%.*s=", TOKEN(at));
            }
        }
    }
    editor->is_spoilt |= editor->change_count < 2;
    propose(editor, SLIP_COMPARISON, 15);
}

static void swap_number(struct editor *editor, int at, long value, int cost)
{
    char to[24];
    snprintf(to, sizeof to, "%ld", value);
    swap_token(editor, at, to, ANYWHERE, SLIP_CONSTANT, cost);
}

enum { MOST_NUMBERS = 8 };

/* The first few beyond 2, each once. Returns how many. */
static int list_numbers(const struct source *source, long numbers[MOST_NUMBERS])
{
    int count = 0;
    for (int at = 0; source && at < source->count && count < MOST_NUMBERS; at++) {
        char *rest = NULL;
        struct token token = source->tokens[at];
        numbers[count] =
            token.kind == TOKEN_NUMBER ? strtol(source->text.data + token.start, &rest, 10) : 0;
        bool is_new = numbers[count] > 2 && rest == source->text.data + token.end;
        for (int i = 0; i < count && is_new; i++) {
            is_new = numbers[i] != numbers[count];
        }
        count += is_new;
    }
    return count;
}

/* A slip may be in one of two numbers that should agree, and is seldom out by a hundred times. A
 * table of 1000 by 1000 would slow every mutant that is built with it. */
static void try_numbers_of(struct editor *editor, int at, long value, const struct source *other,
                           int cost)
{
    enum { FAR = 100, COST_IF_FAR = 20 };
    bool is_in_table =
        token_is(editor->source, at - 2, "]") || token_is(editor->source, at + 2, "[");
    long numbers[MOST_NUMBERS];
    for (int i = 0, count = list_numbers(other, numbers); i < count; i++) {
        bool is_far = numbers[i] / FAR >= value / 2 + 1 || value / FAR >= numbers[i];
        if (!is_in_table || numbers[i] <= FAR || numbers[i] / 2 <= value) {
            swap_number(editor, at, numbers[i], cost + 1 + i + COST_IF_FAR * is_far);
        }
    }
}

/* A variable for a limit that the problem fixes. */
static void try_fixed_limit(struct editor *editor, int at)
{
    long numbers[MOST_NUMBERS];
    struct token_range limit = operand_starting_at(editor->source, at);
    for (int i = 0, count = list_numbers(constants_of(editor), numbers); i < count; i++) {
        change(editor, limit, "%ld", numbers[i]);
        propose(editor, SLIP_CONSTANT, 28 + 3 * i);
        if (token_is(editor->source, at - 1, "== ===")) {
            change(editor, range_from(at - 1, limit.last), ">= %ld", numbers[i]);
            propose(editor, SLIP_CONSTANT, 44 + 3 * i);
        }
    }
}

/* A number from an example, where the input's own was meant. */
static void try_variables(struct editor *editor, int at, int cost)
{
    int nearest[MOST_NEAREST];
    int statement = editor->outline->statement_of[at];
    int count = statement < 0 || is_declaration(editor->outline, statement)
                    ? 0
                    : find_nearest_variables(editor->outline, at, nearest);
    for (int i = 0; i < count; i++) {
        change(editor, range_from(at, at), "%.*s", TOKEN(nearest[i]));
        propose(editor, SLIP_CONSTANT, cost + i);
    }
}

/* A smaller one mends nothing, and each such edit is a whole program to compile. */
static bool is_array_size(const struct editor *editor, int at)
{
    const struct source *source = editor->source;
    int statement = editor->outline->statement_of[at];
    return source->syntax->has_printf && token_is(source, at - 1, "[") &&
           token_is(source, at + 1, "]") && statement >= 0 &&
           is_declaration(editor->outline, statement) &&
           is_declared_at(editor->outline, operand_ending_at(source, at + 1).first);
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
    if (is_array_size(editor, at)) {
        swap_number(editor, at, value + 1, 13);
        swap_number(editor, at, value + 2, 25);
        swap_number(editor, at, 10 * value, 22);
        return;
    }
    /* Beyond the small numbers it is a size or a limit. Those are often out by one, as is the
     * start of a loop. */
    bool starts_loop =
        (token_is(source, at - 1, "=") && token_is(source, source->tokens[at].parent - 1, "for")) ||
        token_is(source, at - 2, "range");
    int cost = value > 3 || starts_loop ? 11 : 19;
    swap_number(editor, at, value + 1, cost);
    if (value > 0) {
        swap_number(editor, at, value - 1, value == 1 && is_negative ? 99 : cost + 1);
    }
    swap_number(editor, at, value + 2, cost + 14);
    if (value > 1) {
        swap_number(editor, at, value - 2, cost + 16);
    }
    /* At most one, where exactly one was meant. */
    if (token_is(source, at - 1, "< >") && value > 0 && !token_at(source, at - 1).is_in_type) {
        change(editor, range_from(at - 1, at), "== %ld",
               value + (token_is(source, at - 1, "<") ? -1 : 1));
        propose(editor, SLIP_COMPARISON, 26);
    }
    bool is_compared =
        token_is(source, at - 1, "< <= > >= == !=") || token_is(source, at + 1, "< <= > >= == !=");
    try_variables(editor, at,
                  value > 2                               ? 20
                  : token_is(source, at + 1, "< <= > >=") ? 24
                  : is_compared || value == 0             ? 35
                                                          : 40);
    if (value > 2) {
        try_numbers_of(editor, at, value, source, 28);
        swap_number(editor, at, 10 * value, value < 100000 ? 22 : 30);
    }
    if (value > 1 || token_is(source, at - 1, "=")) {
        try_numbers_of(editor, at, value, constants_of(editor), value > 1 ? 17 : 36);
    }
    if (value >= 100) {
        swap_number(editor, at, value / 10, 28);
    }
    /* A size that was guessed. */
    if (value > 4 && value < 100) {
        swap_number(editor, at, 100, value >= 20 ? 18 : 38);
    }
    if (is_negative) {
        change(editor, range_from(at - 1, at), "%ld", value);
        propose(editor, SLIP_CONSTANT, 24);
        change(editor, range_from(at - 1, at), "0");
        propose(editor, SLIP_CONSTANT, 22);
    } else if (value <= 1 && token_is(source, at - 1, "= return ( , { [ << == !=") &&
               !token_is(source, at + 1, "]")) {
        change(editor, range_from(at, at), "-1");
        propose(editor, SLIP_CONSTANT, 30);
    }
    /* A least or a most that starts within the range of the values. */
    if (token_is(source, at - 1 - is_negative, "= return")) {
        change(editor, range_from(at - is_negative, at), "-2000000000");
        propose(editor, SLIP_UNSET, 27);
        change(editor, range_from(at - is_negative, at), "2000000000");
        propose(editor, SLIP_UNSET, value == 0 ? 32 : 27);
    }
    if (value > 20 && token_is(source, at - 1, "=")) {
        swap_number(editor, at, 0, 30);
    }
}

/* A character that is tested for, where another of the program's own was meant. */
static void vary_character(struct editor *editor, int at)
{
    enum { LONGEST = 4, MOST_TRIED = 6 };
    const struct source *source = editor->source;
    struct token own = source->tokens[at];
    for (int other = 0, tried = 0; other < source->count && tried < MOST_TRIED; other++) {
        struct token each = source->tokens[other];
        if (each.kind == TOKEN_STRING && each.end - each.start <= LONGEST &&
            own.end - own.start <= LONGEST &&
            source->text.data[each.start] == source->text.data[own.start] &&
            !mentions(source, range_from(0, other - 1), other)) {
            change(editor, range_from(at, at), "%.*s", TOKEN(other));
            propose(editor, SLIP_CONSTANT, 28 + tried++);
        }
    }
}

/* A word ends at a line break as it does at a blank, and the other way round. */
static void try_both_blanks(struct editor *editor, int at)
{
    const struct source *source = editor->source;
    struct token token = source->tokens[at];
    bool is_space =
        slice_is((struct slice){source->text.data + token.start, token.end - token.start}, "' '");
    struct token_range tested = operand_ending_at(source, at - 2);
    if (token_is(source, at - 1, "== !=") && (is_space || token_is(source, at, "'\\n'")) &&
        token_at(source, tested.first).kind == TOKEN_NAME && !token_is(source, at - 2, ")")) {
        bool is_whole = token_is(source, tested.first - 1, "(") && token_is(source, at + 1, ")");
        struct token_range test = range_from(tested.first, at);
        change(editor, test, is_whole ? "%.*s %s %.*s %s" : "(%.*s %s %.*s %s)", RANGE(test),
               token_is(source, at - 1, "==") ? in_language(editor, "||", "or")
                                              : in_language(editor, "&&", "and"),
               RANGE(range_from(tested.first, at - 1)), is_space ? "'\\n'" : "' '");
        propose(editor, SLIP_INPUT, 20);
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
        propose(editor, SLIP_FLOW, 24);
    } else if (token_is(editor->source, first, "if") && before >= 0 &&
               token_is(editor->source, outline->statements[before].own.first, "if elif else")) {
        change(editor, range_from(first, first), "%s", in_language(editor, "else if", "elif"));
        propose(editor, SLIP_FLOW, 17);
    }
}

void edit_tokens(struct editor *editor)
{
    for (int at = 0; at < editor->source->count; at++) {
        swap_by_table(editor, at);
        if (editor->source->tokens[at].kind == TOKEN_NUMBER) {
            vary_number(editor, at);
        } else if (editor->source->tokens[at].kind == TOKEN_STRING) {
            vary_character(editor, at);
            try_both_blanks(editor, at);
        } else if (token_is(editor->source, at - 1, "== === >= > <=") &&
                   editor->source->tokens[at].kind == TOKEN_NAME &&
                   !editor->source->tokens[at - 1].is_in_type) {
            try_fixed_limit(editor, at);
        }
    }
    for (int statement = 0; statement < editor->outline->count; statement++) {
        vary_else(editor, statement);
    }
    allow_ties(editor);
}
