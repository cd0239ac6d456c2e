/*
 * A position as a picture:
 *
 *     A..        . a tile      # none
 *     .#B        * both players on one tile
 *
 * or as malpan prints one, with numbers round it and blanks between its cells, so that AB is one.
 */
#include <string.h>

#include "core/headings.h"
#include "core/numbered.h"
#include "games/duel/forms.h"

static bool place(struct scanner *scanner, struct draft *draft, int player, int column)
{
    struct start *start = &draft->starts[player];
    if (start->row >= 0) {
        return fail_at(scanner, scanner->at, N_("%c is in the picture twice"),
                       duel_player_name(player));
    }
    *start = (struct start){draft->rows, column, scanner->at};
    return true;
}

static bool read_cell(struct scanner *scanner, struct draft *draft, int column)
{
    bool printed = draft->columns_stated;
    bool marked = printed && take_last_move_mark(scanner);
    if (printed && peek(scanner) == '(') {
        return fail_at(scanner, scanner->at, N_("this player has no tile, so the game is over"));
    }
    int mark = peek(scanner);
    if (mark == SCANNER_END || !strchr(".#*AB", mark)) {
        return fail_expecting(scanner, scanner->at,
                              N_("a cell of the picture (. tile, # none, A, B, or * for both)"));
    }
    bool pair =
        printed && (mark == 'A' || mark == 'B') && peek_ahead(scanner, 1) == 'A' + 'B' - mark;
    bool both = pair || mark == '*';
    if (!draft_add_cell(scanner, draft, scanner->at, column, mark != '#') ||
        ((both || mark == 'A') && !place(scanner, draft, PLAYER_A, column)) ||
        ((both || mark == 'B') && !place(scanner, draft, PLAYER_B, column))) {
        return false;
    }
    scanner->at += pair ? 2 : 1;
    return !marked || take(scanner, "]") ||
           fail_expecting(scanner, scanner->at, N_("a closing '%c'"), ']');
}

static bool read_row(struct scanner *scanner, struct draft *draft)
{
    int column = 0;
    size_t end = scanner->at;
    for (; !ends_line(skip_blanks(scanner)); column++) {
        if (!read_cell(scanner, draft, column)) {
            return false;
        }
        end = scanner->at;
    }
    return draft_end_row(scanner, draft, end, column);
}

/* Looks past the line end at the cursor, and moves on only if another row follows. In a batch a
 * blank line always ends the picture, or a row after it might belong to either of two. */
static bool take_next_row(struct scanner *scanner)
{
    size_t end = scanner->at;
    if (take(scanner, "\n") &&
        !ends_line((scanner->in_batch ? skip_blanks : skip_blank_lines)(scanner)) &&
        !at_heading(scanner)) {
        return true;
    }
    scanner->at = end;
    return false;
}

bool read_picture(struct scanner *scanner, struct draft *draft, int columns)
{
    size_t start = scanner->at;
    draft->starts[PLAYER_A].row = draft->starts[PLAYER_B].row = -1;
    if (columns > 0 &&
        !(draft_state_columns(scanner, draft, start, columns) && take_row_number(scanner, 0))) {
        return false;
    }
    do {
        if (!read_row(scanner, draft)) {
            return false;
        }
    } while (columns > 0 ? take_row_number(scanner, draft->rows) : take_next_row(scanner));
    for (int player = PLAYER_A; player <= PLAYER_B; player++) {
        if (draft->starts[player].row < 0) {
            return fail_at(
                scanner, start,
                scanner->in_batch
                    ? N_("expected %c in the picture, which in a batch ends at a blank line")
                    : N_("expected %c somewhere in the picture"),
                duel_player_name(player));
        }
    }
    return scanner->status == MALPAN_OK;
}
