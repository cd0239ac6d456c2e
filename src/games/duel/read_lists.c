/*
 * A position as three lists, the board and the two starts, in whatever they were copied from:
 *
 *     [[1,1],[1,0]], [0,0], [0,1]
 *     | [[1,1],[1,0]] | [0,0] | [0,1] | 2 |                     a table's row, with its result
 *     입력값 > [[1, 1], [1, 0]], [0, 0], [0, 1]                 a test run's report
 *     cout << solution({{1,1},{1,0}}, {0,0}, {0,1}) << endl;    a call, within other code
 *     {"aloc": [0,0], "bloc": [0,1], "board": [[1,1],[1,0]]}    by name, with : or =
 *     int[][] board = {{1,1},{1,0}}; int[] aloc = ...           declarations
 *     ([[1,1],[1,0]], [0,0], [0,1], 2),                         an item of a list of tests
 */
#include <string.h>

#include "core/code.h"
#include "core/parameters.h"
#include "games/duel/forms.h"
#include "games/duel/literals.h"

/* The first comes from Markdown's inline code, and the second from a spreadsheet. */
#define QUOTES "`\""

static bool is_one_of(int byte, const char *set)
{
    return byte != SCANNER_END && strchr(set, byte);
}

/* Steps over comments that may have code after them on their line, and returns the next byte. */
static int skip_block_comments(struct scanner *scanner)
{
    while (peek(scanner) == '/' && peek_ahead(scanner, 1) == '*' && take_comment(scanner)) {
        skip_blanks(scanner);
    }
    return peek(scanner);
}

/* ---- Names ---- */

/* Steps over a type, as in `const int[][] board`, and over the name. */
static enum parameter take_declared_name(struct scanner *scanner)
{
    for (size_t start = scanner->at; !search_ends(scanner, start) && !is_digit(peek(scanner));) {
        enum parameter part = take_parameter(scanner);
        if (part != UNNAMED) {
            return part;
        }
        if (is_in_word(peek(scanner)) || is_one_of(peek(scanner), " \t<>:.*&'" QUOTES)) {
            skip_token(scanner);
        } else if (!take(scanner, "[]") && !take(scanner, "[,]")) {
            break;
        }
    }
    return UNNAMED;
}

/* The = after a colon, as in `aloc: List[int] =` and `aloc :=`, if no number comes before it. */
static void skip_annotation(struct scanner *scanner)
{
    size_t start = scanner->at;
    while (!is_digit(peek(scanner)) &&
           (is_in_word(peek(scanner)) || is_one_of(peek(scanner), " \t<>[]."))) {
        skip_token(scanner);
    }
    if (!take(scanner, "=")) {
        scanner->at = start;
    }
}

/* What may come between a name and its value: C's sizes, and then = or : or C++'s bare brace. */
static bool take_assignment(struct scanner *scanner)
{
    while (take(scanner, "[")) {
        while (is_in_word(peek(scanner))) {
            scanner->at++;
        }
        if (!take(scanner, "]")) {
            return false;
        }
    }
    skip_any_of(scanner, "' \t" QUOTES);
    if (take(scanner, ":")) {
        skip_annotation(scanner);
        return true;
    }
    return take(scanner, "=") || peek(scanner) == '{';
}

/* Takes `"board":` or `int[][] board =`, and nothing if there is no such label. */
static enum parameter take_label(struct scanner *scanner)
{
    size_t start = scanner->at;
    enum parameter part = take_declared_name(scanner);
    if (part != UNNAMED && take_assignment(scanner)) {
        return part;
    }
    scanner->at = start;
    return UNNAMED;
}

/* A part without a name is known by its place, so it cannot follow one that was out of place. */
static bool read_parts(struct scanner *scanner, struct draft *draft,
                       const int order[PARAMETER_COUNT])
{
    bool seen[PARAMETER_COUNT] = {false};
    bool in_order = true;
    for (int place = 0; place < PARAMETER_COUNT; place++) {
        do {
            skip_any_of(scanner, place == 0 ? " \t\n|" : " \t\n|,;");
        } while (take_comment(scanner));
        size_t start = scanner->at;
        enum parameter part = peek(scanner) == '[' ? UNNAMED : take_label(scanner);
        if (part == UNNAMED && !in_order) {
            return fail_expecting(scanner, start, N_("the name %s and its value"),
                                  parameter_names[!seen[BOARD]  ? BOARD
                                                  : !seen[ALOC] ? ALOC
                                                                : BLOC]);
        }
        part = part == UNNAMED ? (enum parameter)order[place] : part;
        if (seen[part]) {
            return fail_at(scanner, start, N_("%s is given twice"), parameter_names[part]);
        }
        seen[part] = true;
        in_order &= (int)part == order[place];
        skip_any_of(scanner, " \t" QUOTES);
        if (!(part == BOARD
                  ? read_board_literal(scanner, draft)
                  : read_start_literal(scanner, draft, part == ALOC ? PLAYER_A : PLAYER_B))) {
            return false;
        }
        skip_any_of(scanner, QUOTES);
    }
    return true;
}

/* ---- What comes before the lists ---- */

/* How many lists, up to three, open one within another at the cursor. */
static int openings_ahead(struct scanner *scanner)
{
    size_t start = scanner->at;
    int count = 0;
    while (count < 3 && take_opening(scanner)) {
        count++;
    }
    scanner->at = start;
    return count;
}

static bool at_label(struct scanner *scanner)
{
    size_t start = scanner->at;
    bool found = take_label(scanner) != UNNAMED;
    scanner->at = start;
    return found;
}

/* Steps over code up to the arguments of a call that is given the position, and returns how many
 * brackets are open there. Stays put and returns 0 if there is no such call. */
static int take_call_opening(struct scanner *scanner)
{
    size_t start = scanner->at;
    int depth = 0;
    for (size_t line = start; !is_one_of(skip_block_comments(scanner), "[{#/");) {
        if (depth > 0 && peek(scanner) == '\n') {
            line = ++scanner->at;
            continue;
        }
        if (search_ends(scanner, line)) {
            break;
        }
        int next = peek(scanner);
        bool known = take_name(scanner, "solution") || take_name(scanner, "print") ||
                     take_name(scanner, "console.log");
        if (!known) {
            depth += (next == '(') - (next == ')');
            skip_token(scanner);
        } else if (skip_blanks(scanner) == '(') {
            scanner->at++;
            depth++;
            skip_space(scanner);
            skip_any_of(scanner, " \t\n|" QUOTES);
            if (openings_ahead(scanner) > 0 || at_label(scanner)) {
                return depth > 0 ? depth : 1;
            }
        }
    }
    scanner->at = start;
    return 0;
}

/* Steps over the cells of a table's row that come before the position's, and says if it has those.
 */
static bool take_leading_cells(struct scanner *scanner)
{
    size_t start = scanner->at;
    for (; !search_ends(scanner, start); scanner->at++) {
        if (is_one_of(peek(scanner), "[{")) {
            bool begins_cell = scanner->at == start ||
                               is_one_of(scanner->text.data[scanner->at - 1], " \t|,;" QUOTES);
            if (begins_cell &&
                openings_ahead(scanner) == (scanner->table.order[0] == BOARD ? 2 : 1)) {
                return true;
            }
            break;
        }
    }
    scanner->at = start;
    return false;
}

/* Python's `board, aloc, bloc =`. */
static bool take_joint_label(struct scanner *scanner)
{
    size_t start = scanner->at;
    bool taken = take_parameter_names(scanner) && skip_blanks(scanner) == '=' && take(scanner, "=");
    scanner->at = taken ? scanner->at : start;
    return taken;
}

/* A bracket round all three parts, as an object or a tuple has. Returns the one that closes it. */
static char take_outer_opening(struct scanner *scanner)
{
    size_t start = scanner->at;
    bool tuple = openings_ahead(scanner) == 3;
    char closing = take_opening(scanner);
    if (tuple || (closing == '}' && is_one_of(skip_space(scanner), "\"'ab"))) {
        return closing;
    }
    scanner->at = start;
    return 0;
}

bool at_lists(struct scanner *scanner)
{
    size_t start = scanner->at;
    bool found = (scanner->table.seen && take_leading_cells(scanner)) ||
                 (!is_digit(peek(scanner)) && (at_label(scanner) || take_call_opening(scanner)));
    scanner->at = start;
    return found;
}

/* ---- What comes after them ---- */

static void take_stated_answer(struct scanner *scanner)
{
    int answer;
    size_t start = scanner->at;
    if (!is_digit(peek(scanner)) || !take_number(scanner, &answer) || answer == NUMBER_TOO_LARGE) {
        scanner->at = start;
        return;
    }
    skip_any_of(scanner, QUOTES);
    scanner->has_stated_answer = true;
    scanner->stated_answer = answer;
}

static bool take_outer_closing(struct scanner *scanner, char closing)
{
    if (!list_closes(scanner, closing)) {
        size_t start = scanner->at;
        skip_any_of(scanner, "\"'");
        if (take_result_name(scanner)) {
            skip_any_of(scanner, "\"': ");
        } else {
            scanner->at = start;
        }
        take_stated_answer(scanner);
    }
    return take_closing(scanner, closing);
}

/* After a comma a number is no result but left over, unless a heading or a spreadsheet's quotes
 * show that this is a table. */
static void take_cells_after_starts(struct scanner *scanner, const struct table_heading *table)
{
    if (table->has_more && is_one_of(peek(scanner), " \t|,;")) {
        skip_any_of(scanner, " ");
        scanner->at += is_one_of(peek(scanner), "\t|,;");
        skip_any_of(scanner, " " QUOTES);
        if (table->has_result) {
            take_stated_answer(scanner);
        }
        skip_rest_of_line(scanner);
        return;
    }
    bool commas = table->has_result || scanner->text.data[scanner->at - 1] == '"';
    size_t start = scanner->at;
    skip_any_of(scanner, commas ? " \t|;," QUOTES : " \t|;" QUOTES);
    if (is_in_word(peek(scanner)) && !is_digit(peek(scanner))) {
        scanner->at = start; /* it may be the next statement */
    }
    take_stated_answer(scanner);
    while (table->has_result && !ends_line(peek(scanner)) && !is_one_of(peek(scanner), "[{(|")) {
        scanner->at++; /* a result that is no whole number, such as ? */
    }
}

static bool take_line_end(struct scanner *scanner)
{
    bool ends_statement = skip_any_of(scanner, " \t|,") == ';';
    skip_any_of(scanner, " \t|,;");
    skip_block_comments(scanner);
    size_t start = scanner->at;
    return ends_line(peek(scanner)) || (take_comment(scanner) && ends_line(skip_blanks(scanner))) ||
           (ends_statement && take_call_by_names(scanner)) ||
           fail_expecting(scanner, start, N_("the line to end after the position"));
}

static bool take_call_closing(struct scanner *scanner, int depth)
{
    return take_closing(scanner, ')') &&
           (skip_plain_code(scanner, depth - 1) ||
            (peek(scanner) == SCANNER_END
                 ? fail_expecting(scanner, scanner->at, N_("a closing '%c'"), ')')
                 : fail_expecting(scanner, scanner->at, N_("the line to end after the position"))));
}

bool read_lists(struct scanner *scanner, struct draft *draft)
{
    static const struct table_heading no_table = {.order = {BOARD, ALOC, BLOC}};
    skip_block_comments(scanner);
    bool reported = take(scanner, "입력값");
    if (reported) {
        skip_any_of(scanner, " \t\n>:");
    }
    int depth = take_call_opening(scanner);
    bool in_table = depth == 0 && !take_joint_label(scanner) && !reported && scanner->table.seen &&
                    !at_label(scanner);
    const struct table_heading *table = in_table ? &scanner->table : &no_table;
    if (in_table) {
        take_leading_cells(scanner);
    }
    char closing = take_outer_opening(scanner);
    if (!read_parts(scanner, draft, table->order) ||
        (closing && !take_outer_closing(scanner, closing))) {
        return false;
    }
    if (depth > 0) {
        return take_call_closing(scanner, depth);
    }
    if (!closing) {
        take_cells_after_starts(scanner, table);
    }
    return take_line_end(scanner);
}
