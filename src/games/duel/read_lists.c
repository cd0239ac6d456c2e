/*
 * A position as three lists, the board and the two starts, in whatever they were copied from:
 *
 *     [[1,1],[1,0]], [0,0], [0,1]
 *     | [[1,1],[1,0]] | [0,0] | [0,1] | 2 |                     a table's row, with its result
 *     입력값 > [[1, 1], [1, 0]], [0, 0], [0, 1]                 a test run's report
 *     print(solution({{1,1},{1,0}}, {0,0}, {0,1}))              a call
 *     {"aloc": [0,0], "bloc": [0,1], "board": [[1,1],[1,0]]}    by name, with : or =
 */
#include "core/scanner.h"
#include "games/duel/format.h"

enum part { BOARD, ALOC, BLOC, PART_COUNT, UNNAMED = PART_COUNT };
static const char *const part_names[] = {"board", "aloc", "bloc"};

/* The first comes from Markdown's inline code, and the second from a spreadsheet. */
#define QUOTES "`\""

/* Takes an opening bracket, and returns the one that will close it, or 0 if there is none. */
static char take_opening(struct scanner *scanner)
{
    skip_blank_lines(scanner);
    if (take(scanner, "new int")) { /* Java's new int[][]{...} */
        skip_any_of(scanner, " []");
    }
    return (char)(take(scanner, "[")   ? ']'
                  : take(scanner, "{") ? '}'
                  : take(scanner, "(") ? ')'
                                       : 0);
}

/* After an item of a list: steps over a comma, if any, and says whether the list closes here. */
static bool list_closes(struct scanner *scanner, char closing)
{
    if (skip_blank_lines(scanner) == ',') {
        scanner->at++;
    }
    return skip_blank_lines(scanner) == closing;
}

static bool take_closing(struct scanner *scanner, char closing)
{
    return (list_closes(scanner, closing) && take(scanner, (char[]){closing, '\0'})) ||
           fail_expecting(scanner, scanner->at, N_("a closing '%c'"), closing);
}

static bool read_row(struct scanner *scanner, struct draft *draft, char board_closing)
{
    char closing = take_opening(scanner);
    if (!closing) {
        return draft->rows == 0
                   ? fail_expecting(scanner, scanner->at, N_("a row of the board, such as [1,0,1]"))
                   : fail_expecting(scanner, scanner->at, N_("another row, or a closing '%c'"),
                                    board_closing);
    }
    int column = 0;
    skip_blank_lines(scanner);
    do {
        size_t start = scanner->at;
        int tile;
        if (!take_number(scanner, &tile) || tile < 0 || tile > 1) {
            return column == 0
                       ? fail_expecting(scanner, start, N_("1 for a tile or 0 for none"))
                       : fail_expecting(scanner, start,
                                        N_("1 for a tile, 0 for none, or a closing '%c'"), closing);
        }
        if (!draft_add_cell(scanner, draft, start, column++, tile)) {
            return false;
        }
    } while (!list_closes(scanner, closing));
    return draft_end_row(scanner, draft, scanner->at, column) && take_closing(scanner, closing);
}

static bool read_board(struct scanner *scanner, struct draft *draft)
{
    char closing = take_opening(scanner);
    if (!closing) {
        return fail_expecting(scanner, scanner->at,
                              N_("a board, such as [[1,1],[1,0]] or a picture of . # A B"));
    }
    do {
        if (!read_row(scanner, draft, closing)) {
            return false;
        }
    } while (!list_closes(scanner, closing));
    return take_closing(scanner, closing);
}

static bool read_start(struct scanner *scanner, struct start *start, char name)
{
    skip_blank_lines(scanner);
    start->offset = scanner->at;
    char closing = take_opening(scanner);
    if (!closing) {
        return fail_expecting(scanner, scanner->at, N_("the start of %c, as [row,column]"), name);
    }
    skip_blank_lines(scanner);
    if (!take_number(scanner, &start->row)) {
        return fail_expecting(scanner, scanner->at, N_("the row where %c starts"), name);
    }
    if (list_closes(scanner, closing) || !take_number(scanner, &start->column)) {
        return fail_expecting(scanner, scanner->at, N_("the column where %c starts"), name);
    }
    return take_closing(scanner, closing);
}

/* Takes `board =` or `"board":`, and nothing if there is no such label. */
static enum part take_label(struct scanner *scanner)
{
    size_t start = scanner->at;
    for (enum part part = BOARD; part < PART_COUNT; part++) {
        skip_any_of(scanner, "'" QUOTES);
        if (take(scanner, part_names[part])) {
            skip_any_of(scanner, "' \t" QUOTES);
            if (take(scanner, ":") || take(scanner, "=")) {
                return part;
            }
        }
        scanner->at = start;
    }
    return UNNAMED;
}

/* A part without a name is known by its place, so it cannot follow one that was out of place. */
static bool read_parts(struct scanner *scanner, struct draft *draft)
{
    bool seen[PART_COUNT] = {false};
    bool in_order = true;
    for (enum part place = BOARD; place < PART_COUNT; place++) {
        skip_any_of(scanner, place == BOARD ? " \t\n|" : " \t\n|,;");
        size_t start = scanner->at;
        enum part part = take_label(scanner);
        if (part == UNNAMED && !in_order) {
            return fail_expecting(scanner, start, N_("the name %s and its value"),
                                  part_names[!seen[BOARD]  ? BOARD
                                             : !seen[ALOC] ? ALOC
                                                           : BLOC]);
        }
        part = part == UNNAMED ? place : part;
        if (seen[part]) {
            return fail_at(scanner, start, N_("%s is given twice"), part_names[part]);
        }
        seen[part] = true;
        in_order &= part == place;
        skip_any_of(scanner, " \t" QUOTES);
        int player = part == ALOC ? PLAYER_A : PLAYER_B;
        if (!(part == BOARD
                  ? read_board(scanner, draft)
                  : read_start(scanner, &draft->starts[player], duel_player_name(player)))) {
            return false;
        }
        skip_any_of(scanner, QUOTES);
    }
    return true;
}

/* A brace opens either a board or an object, and only in an object does a name come next. */
static bool take_object_opening(struct scanner *scanner)
{
    size_t start = scanner->at;
    if (take(scanner, "{")) {
        int next = skip_blank_lines(scanner);
        if (next == '"' || next == '\'' || next == 'a' || next == 'b') {
            return true;
        }
    }
    scanner->at = start;
    return false;
}

static bool take_call_opening(struct scanner *scanner, const char *function)
{
    size_t start = scanner->at;
    if (take(scanner, function) && skip_blanks(scanner) == '(') {
        scanner->at++;
        skip_blank_lines(scanner);
        return true;
    }
    scanner->at = start;
    return false;
}

/* The last cell of a table's row. After a comma a number is not that but left over, unless the
 * cell before it is in a spreadsheet's quotes. */
static void take_stated_answer(struct scanner *scanner)
{
    int answer;
    bool quoted = scanner->text.data[scanner->at - 1] == '"';
    skip_any_of(scanner, quoted ? " \t|;," QUOTES : " \t|;" QUOTES);
    size_t start = scanner->at;
    if (!is_digit(peek(scanner)) || !take_number(scanner, &answer) || answer == NUMBER_TOO_LARGE) {
        scanner->at = start;
        return;
    }
    skip_any_of(scanner, QUOTES);
    scanner->has_stated_answer = true;
    scanner->stated_answer = answer;
}

bool read_lists(struct scanner *scanner, struct draft *draft)
{
    if (take(scanner, "입력값")) {
        skip_any_of(scanner, " \t\n>:");
    }
    int calls = take_call_opening(scanner, "print") || take_call_opening(scanner, "console.log");
    calls += take_call_opening(scanner, "solution");
    bool object = take_object_opening(scanner);
    if (!read_parts(scanner, draft) || (object && !take_closing(scanner, '}'))) {
        return false;
    }
    for (int call = 0; call < calls; call++) {
        if (!take_closing(scanner, ')')) {
            return false;
        }
    }
    if (calls == 0 && !object) {
        take_stated_answer(scanner);
    }
    skip_any_of(scanner, " \t|,;");
    if (calls > 0 && (take(scanner, "#") || take(scanner, "//"))) {
        skip_rest_of_line(scanner);
    }
    return ends_line(peek(scanner)) ||
           fail_expecting(scanner, scanner->at, N_("the line to end after the position"));
}
