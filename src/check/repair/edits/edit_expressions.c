/* Conditions, lists of arguments, and values that are out by one. */
#include "check/repair/edits/kinds.h"
#include "syntax/scopes.h"

static const char comparisons[] = "< <= > >= == != === !==";
static const char connectives[] = "&& || and or";

enum { MOST_ITEMS = 12 };

/* Cuts the run at those words, and returns how many parts there are: 0 if too many. */
static int split(const struct source *source, struct token_range range, const char *words,
                 struct token_range parts[MOST_ITEMS])
{
    int count = 0;
    for (int at = range.first; at <= range.last; at = parts[count++].last + 2) {
        if (count == MOST_ITEMS) {
            return 0;
        }
        parts[count] =
            range_from(at, find_outside_brackets(source, range_from(at, range.last), words) - 1);
    }
    return count;
}

/* ---- Out by one ---- */

/* What is done for a row is done for a column next: this is the token in the same place of the next
 * statement, if that has the same shape. Or else -1. */
static int twin_of(const struct outline *outline, int at)
{
    int statement = outline->statement_of[at];
    if (statement < 0 || statement + 1 == outline->count) {
        return -1;
    }
    struct token_range one = outline->statements[statement].own;
    struct token_range next = outline->statements[statement + 1].own;
    bool alike = one.last - one.first == next.last - next.first && at <= one.last;
    for (int i = 0; alike && one.first + i <= one.last; i++) {
        alike = outline->source.tokens[one.first + i].kind != TOKEN_SYMBOL ||
                tokens_alike(&outline->source, one.first + i, next.first + i);
    }
    return alike ? next.first + at - one.first : -1;
}

static void vary_operand(struct editor *editor, int last)
{
    const struct source *source = editor->source;
    int first = operand_ending_at(source, last).first;
    if (token_is(source, first - 1, "+ -") && token_ends_operand(source, first - 2)) {
        change_span(editor, (struct span){source->tokens[first - 2].end, source->tokens[last].end},
                    "%s", "");
        propose(editor, SLIP_OFF_BY_ONE, token_is(source, last, "1") ? 13 : 32);
        int twin = twin_of(editor->outline, last);
        for (int i = 0; i < 2 && twin >= 0 && first == last; i++) {
            int at = i ? twin : last;
            change_span(editor, (struct span){source->tokens[at - 2].end, source->tokens[at].end},
                        "%s", "");
        }
        propose(editor, SLIP_OFF_BY_ONE, token_is(source, last, "1") ? 17 : 50);
        return;
    }
    bool ends = token_is(source, last + 1, ") ] } , ; :") || token_at(source, last + 1).starts_line;
    int statement = editor->outline->statement_of[last];
    if (token_at(source, first).kind != TOKEN_NAME || !ends || token_is(source, last + 1, ".") ||
        statement < 0 || is_declared_at(editor->outline, first) ||
        (editor->outline->statements[statement].is_function &&
         editor->outline->statements[statement].is_head)) {
        return;
    }
    bool is_bound =
        (token_is(source, first - 1, "=") && loop_steered_by(editor->outline, statement) >= 0) ||
        token_is(source, first - 1, ":") || token_is(source, last + 1, ":") ||
        token_is(source, token_at(source, first).parent - 1,
                 "range min max slice splice print println");
    if (is_bound || token_is(source, first - 1, "( [ { , = return <<") ||
        token_is(source, first - 1, comparisons)) {
        int cost = is_bound ? 18 : token_is(source, first - 1, "= return") ? 26 : 33;
        for (int down = 0; down < 2; down++) {
            change(editor, range_from(last, last), "%.*s %c 1", TOKEN(last), "+-"[down]);
            propose(editor, SLIP_OFF_BY_ONE, cost + down);
            int twin = twin_of(editor->outline, last);
            if (twin >= 0) {
                change(editor, range_from(last, last), "%.*s %c 1", TOKEN(last), "+-"[down]);
                change(editor, range_from(twin, twin), "%.*s %c 1", TOKEN(twin), "+-"[down]);
                propose(editor, SLIP_OFF_BY_ONE, cost + down - 2);
            }
        }
    }
}

/* ---- Conditions ---- */

static int count_shared_names(const struct source *source, struct token_range one,
                              struct token_range other)
{
    int count = 0;
    for (int at = one.first; at <= one.last; at++) {
        bool shared = false;
        for (int twin = other.first; twin <= other.last && source->tokens[at].kind == TOKEN_NAME;
             twin++) {
            shared |= tokens_alike(source, at, twin);
        }
        count += shared;
    }
    return count;
}

/* A test that is written twice is often whole in only one place. */
static void borrow_from_twins(struct editor *editor, struct token_range condition)
{
    const struct source *source = editor->source;
    for (int other = 0; other < editor->outline->count; other++) {
        struct token_range twin = condition_of(editor->outline, other);
        int shared = count_shared_names(source, condition, twin);
        if (shared < 2 || ranges_alike(source, condition, twin)) {
            continue;
        }
        change(editor, condition, "%.*s", RANGE(twin));
        propose(editor, SLIP_CONDITION,
                shared > 2 && twin.last - twin.first > condition.last - condition.first ? 16 : 36);
        struct token_range clauses[MOST_ITEMS];
        int count = split(source, twin, connectives, clauses);
        for (int i = 0; i < count && count > 1; i++) {
            change(editor, condition, "%.*s %.*s %.*s", RANGE(clauses[i]),
                   TOKEN(clauses[0].last + 1), RANGE(condition));
            propose(editor, SLIP_CONDITION, 30);
        }
    }
}

/* `x < n` calls for `y < n`, and for a lower bound. */
static void add_bounds(struct editor *editor, struct token_range condition,
                       struct token_range clause)
{
    const struct source *source = editor->source;
    struct token_range value = operand_starting_at(source, clause.first);
    if (!token_is(source, value.last + 1, "< <= > >=") || clause.last == condition.last) {
        return;
    }
    bool is_inside = token_is(source, value.last + 1, "< <=");
    const char *joiner =
        is_inside ? in_language(editor, "&&", "and") : in_language(editor, "||", "or");
    for (int least = 0; least < 2; least++) {
        /* And the same for the column, which comes next. */
        struct token_range next = operand_starting_at(source, clause.last + 2);
        for (int i = 0; i < 2 && tokens_alike(source, next.last + 1, value.last + 1); i++) {
            struct token_range each = i ? next : value;
            change(editor, each, "%.*s %s %d %s %.*s", RANGE(each), is_inside ? ">=" : "<", least,
                   joiner, RANGE(each));
        }
        propose(editor, SLIP_CONDITION, 29);
        change(editor, value, "%.*s %s %d %s %.*s", RANGE(value), is_inside ? ">=" : "<", least,
               joiner, RANGE(value));
        propose(editor, SLIP_CONDITION, 28);
    }
}

/* Is the name given a truth value somewhere, or declared to hold one? */
static bool is_flag(const struct source *source, int name)
{
    bool found = false;
    for (int at = 0; at < source->count; at++) {
        found |=
            tokens_alike(source, at, name) &&
            (token_is(source, at - 1, "bool boolean") ||
             (token_is(source, at + 1, "=") && token_is(source, at + 2, "true false True False")));
    }
    return found;
}

/* It should have counted only while nothing was found yet, or only after. */
static void add_flags(struct editor *editor, struct token_range condition)
{
    int nearest[MOST_NEAREST];
    int count = find_nearest_variables(editor->outline, condition.first, nearest);
    for (int i = 0; i < 4 * count; i++) {
        if (is_flag(editor->source, nearest[i / 4])) {
            change(editor, range_from(condition.first, -1), "%s%.*s %s ",
                   i & 1 ? "" : in_language(editor, "!", "not "), TOKEN(nearest[i / 4]),
                   i & 2 ? in_language(editor, "||", "or") : in_language(editor, "&&", "and"));
            propose(editor, SLIP_CONDITION, 29 + 2 * (i % 4));
        }
    }
}

static void vary_condition(struct editor *editor, struct token_range condition)
{
    const struct source *source = editor->source;
    struct token_range clauses[MOST_ITEMS];
    int count = split(source, condition, connectives, clauses);
    for (int i = 0; i < count; i++) {
        struct token_range clause = clauses[i];
        if (operand_starting_at(source, clause.first).last == clause.last) {
            change(editor, clause, "%s%.*s", in_language(editor, "!", "not "), RANGE(clause));
            propose(editor, SLIP_CONDITION, 14);
        }
        if (count > 1) {
            struct span gone = i > 0 ? (struct span){token_at(source, clause.first - 2).end,
                                                     span_of(source, clause).end}
                                     : (struct span){span_of(source, clause).start,
                                                     span_of(source, clauses[1]).start};
            change_span(editor, gone, "%s", "");
            /* Before another name, which might only make the test always true. */
            bool compares_names =
                clause.last == clause.first + 2 && token_is(source, clause.first + 1, "!= !==");
            propose(editor, SLIP_CONDITION, compares_names ? 11 : 25);
        }
        add_bounds(editor, condition, clause);
    }
    if (count > 0) {
        add_flags(editor, condition);
    }
    if (count > 1) {
        /* A cell is looked at before the test that it is on the board. */
        change(editor, condition, "%.*s %.*s %.*s",
               RANGE(range_from(clauses[1].first, condition.last)), TOKEN(clauses[0].last + 1),
               RANGE(clauses[0]));
        propose(editor, SLIP_CONDITION,
                find_outside_brackets(source, clauses[0], "[") <= clauses[0].last ? 12 : 60);
        change(editor, condition, "%s(%.*s)", in_language(editor, "!", "not "), RANGE(condition));
        propose(editor, SLIP_CONDITION, 32);
    }
    borrow_from_twins(editor, condition);
}

/* Python's, after the `if` of a comprehension or of `a if test else b`. */
static struct token_range inline_condition(const struct source *source, int word,
                                           struct token_range statement)
{
    int bracket = token_at(source, word).parent;
    int last = bracket < 0 ? statement.last : token_at(source, bracket).partner - 1;
    return range_from(word + 1,
                      find_outside_brackets(source, range_from(word + 1, last), "else for if") - 1);
}

/* ---- Lists ---- */

static void exchange(struct editor *editor, struct token_range one, struct token_range other,
                     int cost)
{
    change(editor, one, "%.*s", RANGE(other));
    change(editor, other, "%.*s", RANGE(one));
    propose(editor, SLIP_ORDER, cost);
}

/* The last four items are a table by direction, which may have been written in another order. */
static void reorder_table(struct editor *editor, const struct token_range items[4])
{
    for (int order = 0; order < 4 * 4 * 4 * 4; order++) {
        int places[] = {order & 3, order >> 2 & 3, order >> 4 & 3, order >> 6};
        int moved = 0;
        for (int i = 0;
             i < 4 && (1 << places[0] | 1 << places[1] | 1 << places[2] | 1 << places[3]) == 15;
             i++) {
            change(editor, items[i], "%.*s", RANGE(items[places[i]]));
            moved += places[i] != i;
        }
        propose(editor, SLIP_ORDER, 14 + 3 * moved);
    }
}

static bool holds_only_numbers(const struct source *source, struct token_range range)
{
    bool only = true;
    for (int at = range.first; at <= range.last; at++) {
        only = only && source->tokens[at].kind != TOKEN_NAME;
    }
    return only;
}

static void vary_list(struct editor *editor, struct token_range list, bool is_call)
{
    struct token_range items[MOST_ITEMS];
    int count = split(editor->source, list, ",", items);
    if ((count == 4 || count == 5) && !is_call && holds_only_numbers(editor->source, list)) {
        for (int i = 0; i < count; i++) {
            /* A dictionary's keys stay where they are. */
            items[i].first += token_is(editor->source, items[i].first + 1, ":") ? 2 : 0;
        }
        reorder_table(editor, items + count - 4);
        return;
    }
    for (int i = 0; i + 1 < count; i++) {
        exchange(editor, items[i], items[i + 1], 24);
        if (i + 3 < count) {
            exchange(editor, range_from(items[i].first, items[i + 1].last),
                     range_from(items[i + 2].first, items[i + 3].last), 19);
        }
    }
    struct token_range call = operand_ending_at(editor->source, list.last + 1);
    for (int i = 0; i < count && is_call &&
                    token_is(editor->source, list.first - 2, "min max abs reversed sorted set");
         i++) {
        change(editor, call, "%.*s", RANGE(items[i]));
        propose(editor, SLIP_CALL, 24);
    }
}

static void vary_brackets(struct editor *editor, int open)
{
    const struct source *source = editor->source;
    int close = source->tokens[open].partner;
    int statement = editor->outline->statement_of[open];
    if (statement < 0 || close > editor->outline->statements[statement].own.last ||
        (editor->outline->statements[statement].is_function &&
         editor->outline->statements[statement].is_head)) {
        return;
    }
    bool follows_operand = token_ends_operand(source, open - 1);
    vary_list(editor, range_from(open + 1, close - 1),
              follows_operand && token_is(source, open, "("));
    if (token_is(source, open, "[") && token_is(source, close + 1, "[") && follows_operand) {
        exchange(editor, range_from(open + 1, close - 1),
                 range_from(close + 2, token_at(source, close + 1).partner - 1), 21);
    }
}

/* ---- The value of an assignment ---- */

static void vary_value(struct editor *editor, int statement, int equals)
{
    const struct source *source = editor->source;
    struct token_range own = editor->outline->statements[statement].own;
    struct token_range target = operand_ending_at(source, equals - 1);
    struct token_range value = range_from(equals + 1, own.last);
    if (target.first != own.first || !token_is(source, equals, "=") ||
        holds_only_numbers(source, value)) {
        return;
    }
    /* The last of them was kept, and not the best. */
    for (int i = 0; i < 2; i++) {
        const char *maths = editor->source->syntax->maths;
        const char *function = i ? "min" : "max";
        if (maths || source_has(source, i ? "min (" : "max (")) {
            change(editor, value, "%s%s(%.*s, %.*s)", maths ? maths : "", function, RANGE(target),
                   RANGE(value));
        } else {
            change(editor, value, "%.*s %c %.*s ? %.*s : %.*s", RANGE(value), "><"[i],
                   RANGE(target), RANGE(value), RANGE(target));
        }
        propose(editor, SLIP_VALUE, target.first == target.last ? 20 : 36);
    }
}

/* ---- Python's lists ---- */

static void vary_python_value(struct editor *editor, int last)
{
    const struct source *source = editor->source;
    int first = operand_ending_at(source, last).first;
    bool is_whole = token_at(source, last + 1).starts_line || token_is(source, last + 1, ") : ,");
    if (token_at(source, first).kind != TOKEN_NAME || !is_whole || token_is(source, last, ")")) {
        return;
    }
    if (token_is(source, first - 1, "= += in +") || token_is(source, first - 2, "extend")) {
        change(editor, range_from(last, last), "%.*s[::-1]", TOKEN(last));
        propose(editor, SLIP_ORDER, 27);
        change(editor, range_from(last, last), "%.*s[:]", TOKEN(last));
        propose(editor, SLIP_COPY, 27);
    }
    if (token_is(source, first - 1, "=") && first == last) {
        change(editor, range_from(last, last), "[row[:] for row in %.*s]", TOKEN(last));
        propose(editor, SLIP_COPY, 30);
    }
}

void edit_expressions(struct editor *editor)
{
    const struct outline *outline = editor->outline;
    const struct source *source = editor->source;
    for (int at = 0; at < source->count; at++) {
        if (token_ends_operand(source, at) && !token_is(source, at + 1, "( [") &&
            !selects_member(source, at + 1)) {
            vary_operand(editor, at);
        }
        if (source->tokens[at].partner > at) {
            vary_brackets(editor, at);
        }
        if (token_is(source, at, "! not")) {
            change_span(editor,
                        (struct span){source->tokens[at].start, token_at(source, at + 1).start},
                        "%s", "");
            propose(editor, SLIP_CONDITION, 13);
        }
        if (editor->source->syntax->indents && token_ends_operand(source, at)) {
            vary_python_value(editor, at);
        }
    }
    for (int statement = 0; statement < outline->count; statement++) {
        struct token_range own = outline->statements[statement].own;
        int equals = assignment_in(outline, statement);
        vary_condition(editor, condition_of(outline, statement));
        for (int at = own.first + 1; editor->source->syntax->indents && at < own.last; at++) {
            if (token_is(source, at, "if")) {
                vary_condition(editor, inline_condition(source, at, own));
            }
        }
        if (equals >= 0) {
            vary_value(editor, statement, equals);
        }
        if (editor->source->syntax->indents &&
            (equals >= 0 || token_is(source, own.first, "return"))) {
            vary_list(editor, range_from(equals < 0 ? own.first + 1 : equals + 1, own.last), false);
            vary_list(editor, range_from(own.first, equals - 1), false);
        }
    }
}
