#include "games/duel/literals.h"

#include <string.h>

#include "core/code.h"

/* Before braces may come a type, as in new int[][]{...}, vector<int>{...} and Go's []int{...}.
 * Before other brackets it would mean a size: vector<int>(1, 0) is not the list 1, 0. */
static bool take_type_and_brace(struct scanner *scanner)
{
    static const char *const beginnings[] = {
        "new ", "new[", "vector<", "std::", "[][]", "[]i", NULL};
    if (!take_one_of(scanner, beginnings)) {
        return false;
    }
    size_t first = scanner->at;
    for (int next; is_in_word(next = peek(scanner)) || (next > 0 && strchr(" <>:[,]", next));
         scanner->at++) {
        if (strchr(">] ", scanner->text.data[scanner->at - 1]) && scanner->at > first &&
            is_in_word(next)) {
            return false; /* a variable's name */
        }
    }
    skip_blank_lines(scanner);
    return take(scanner, "{");
}

char take_opening(struct scanner *scanner)
{
    /* Any other function might reorder its arguments, or do anything else with them. */
    static const char *const round[] = {"(",        "arrayof(",       "intarrayof(", "listof(",
                                        "list.of(", "arrays.aslist(", NULL};
    if (skip_space(scanner) == '[' && peek_ahead(scanner, 1) != ']') {
        scanner->at++;
        return ']';
    }
    size_t start = scanner->at;
    if (take(scanner, "{") || take_type_and_brace(scanner)) {
        return '}';
    }
    scanner->at = start;
    return (char)(take(scanner, "[") || take(scanner, "vec![") ? ']'
                  : take_one_of(scanner, round)                ? ')'
                                                               : 0);
}

bool list_closes(struct scanner *scanner, char closing)
{
    if (skip_space(scanner) == ',') {
        scanner->at++;
    }
    return skip_space(scanner) == closing;
}

bool take_closing(struct scanner *scanner, char closing)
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
    skip_space(scanner);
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

bool read_board_literal(struct scanner *scanner, struct draft *draft)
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

bool read_start_literal(struct scanner *scanner, struct draft *draft, int player)
{
    struct start *start = &draft->starts[player];
    char name = duel_player_name(player);
    skip_space(scanner);
    start->offset = scanner->at;
    char closing = take_opening(scanner);
    if (!closing) {
        return fail_expecting(scanner, scanner->at, N_("the start of %c, as [row,column]"), name);
    }
    skip_space(scanner);
    if (!take_number(scanner, &start->row)) {
        return fail_expecting(scanner, scanner->at, N_("the row where %c starts"), name);
    }
    if (list_closes(scanner, closing) || !take_number(scanner, &start->column)) {
        return fail_expecting(scanner, scanner->at, N_("the column where %c starts"), name);
    }
    return take_closing(scanner, closing);
}
