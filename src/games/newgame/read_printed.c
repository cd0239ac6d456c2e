#include "games/newgame/read_printed.h"

#include <string.h>

#include "core/numbered.h"
#include "games/newgame/rules.h"

/* In the order of enum ground, and of enum direction from its first. */
static const char colours[] = ".RB";
static const char arrows[] = "><^v";

/* The place of the byte at the cursor among the marks, or -1. */
static int mark_among(struct scanner *scanner, const char *marks)
{
    const char *found = peek(scanner) == SCANNER_END ? NULL : strchr(marks, peek(scanner));
    return found ? (int)(found - marks) : -1;
}

static int count_pieces(struct scanner *scanner, int side)
{
    size_t start = scanner->at;
    int count = 0;
    for (int row = 0; row < side && take_row_number(scanner, row + 1); row++) {
        for (; !ends_line(peek(scanner)); scanner->at++) {
            count += mark_among(scanner, arrows) >= 0;
        }
    }
    scanner->at = start;
    return count;
}

/* A piece that is yet to be read faces nowhere. */
static bool read_piece(struct scanner *scanner, malpan_position *position, struct cell cell)
{
    size_t start = scanner->at;
    int number = 0;
    for (; is_digit(peek(scanner)) && number <= position->piece_count; scanner->at++) {
        number = 10 * number + peek(scanner) - '0';
    }
    int arrow = mark_among(scanner, arrows);
    if (arrow < 0 || number < 1 || number > position->piece_count ||
        position->pieces[number - 1].direction != DIRECTION_NONE) {
        return fail_expecting(scanner, start,
                              N_("a piece such as 1>, with a number of its own from 1 to %d"),
                              position->piece_count);
    }
    scanner->at++;
    position->pieces[number - 1] =
        (struct piece){.at = cell, .direction = (uint8_t)(DIRECTION_RIGHT + arrow)};
    return !is_digit(peek(scanner)) ||
           fail_at(scanner, start,
                   N_("this is a stack, and each piece must start on its own cell"));
}

static bool read_cell(struct scanner *scanner, malpan_position *position, struct cell cell)
{
    skip_blanks(scanner);
    bool marked = take_last_move_mark(scanner);
    int colour = mark_among(scanner, colours);
    if (colour < 0) {
        return fail_expecting(scanner, scanner->at, N_("a cell (. white, R red or B blue)"));
    }
    position->ground[cell_index(position, cell)] = (uint8_t)colour;
    scanner->at++;
    return (!is_digit(skip_blanks(scanner)) || read_piece(scanner, position, cell)) &&
           (!marked || take(scanner, "]") ||
            fail_expecting(scanner, scanner->at, N_("a closing '%c'"), ']'));
}

static bool read_row(struct scanner *scanner, malpan_position *position, int row)
{
    if (!take_row_number(scanner, row + 1)) {
        skip_blank_lines(scanner);
        return fail_expecting(scanner, scanner->at, N_("row %d"), row + 1);
    }
    for (int column = 0; column < position->columns; column++) {
        if (!read_cell(scanner, position, cell_at(row, column))) {
            return false;
        }
    }
    return ends_line(skip_blanks(scanner)) ||
           fail_expecting(scanner, scanner->at, N_("row %d to end after %d colours"), row + 1,
                          position->columns);
}

malpan_position *read_printed_board(const malpan_game *game, struct scanner *scanner, int side)
{
    int count = side <= NEWGAME_MAX_SIDE ? count_pieces(scanner, side) : 0;
    if (count < 1 || count > NEWGAME_MAX_PIECES) {
        fail_at(scanner, scanner->at,
                N_("a board needs a piece, and the limits are %d columns and %d pieces"),
                NEWGAME_MAX_SIDE, NEWGAME_MAX_PIECES);
        return NULL;
    }
    malpan_position *position = position_new(game, side, side, count);
    bool valid = position || fail_for_memory(scanner);
    for (int row = 0; position && valid && row < side; row++) {
        valid = read_row(scanner, position, row);
    }
    return position;
}
