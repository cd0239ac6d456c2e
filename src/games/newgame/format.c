/*
 * Line ends count: read as bare numbers, a short row would borrow from the next one, and the
 * fault would show up far from its cause or not at all. An input that a shell has joined into a
 * single line has no such trap, and is read too.
 */
#include "games/newgame/format.h"

#include "core/limits.h"
#include "core/numbered.h"
#include "games/newgame/read_printed.h"
#include "games/newgame/rules.h"

/* Marks a cell's ground while the pieces are being read. */
enum { OCCUPIED = 0x80 };

/* Takes the line's next number if it is in range. Otherwise the cursor is left at the fault. */
static bool take_between(struct scanner *scanner, int least, int most, int *number)
{
    skip_blanks(scanner);
    size_t start = scanner->at;
    if (take_number(scanner, number) && *number >= least && *number <= most) {
        return true;
    }
    scanner->at = start;
    return false;
}

static bool line_has_numbers(struct scanner *scanner, int count)
{
    size_t start = scanner->at;
    int number;
    while (count > 0 && take_between(scanner, 0, NUMBER_TOO_LARGE, &number)) {
        count--;
    }
    scanner->at = start;
    return count == 0;
}

/* Nearly every row is single digits with one space between. This takes as many of those as are
 * at hand, and leaves the last colour and all that is unusual to the careful way. */
static int take_plain_colours(struct scanner *scanner, uint8_t *row, int side)
{
    const char *text = scanner->text.data + scanner->at;
    size_t at_hand = scanner->at < scanner->text.size ? (scanner->text.size - scanner->at) / 2 : 0;
    size_t most = at_hand < (size_t)side - 1 ? at_hand : (size_t)side - 1;
    size_t count = 0;
    for (; count < most && text[0] >= '0' && text[0] <= '2' && text[1] == ' '; text += 2) {
        row[count++] = (uint8_t)(text[0] - '0');
    }
    scanner->at += 2 * count;
    return (int)count;
}

static bool read_row(struct scanner *scanner, malpan_position *position, int row, bool joined)
{
    int side = position->columns;
    uint8_t *ground = &position->ground[row * side];
    skip_blank_lines(scanner);
    for (int column = take_plain_colours(scanner, ground, side); column < side; column++) {
        int colour;
        if (!take_between(scanner, GROUND_WHITE, GROUND_BLUE, &colour)) {
            return fail_expecting(scanner, scanner->at,
                                  N_("colour %d of %d in row %d (0 white, 1 red or 2 blue)"),
                                  column + 1, side, row + 1);
        }
        ground[column] = (uint8_t)colour;
    }
    return joined || ends_line(skip_blanks(scanner)) ||
           fail_expecting(scanner, scanner->at, N_("row %d to end after %d colours"), row + 1,
                          side);
}

static int first_piece_on(const malpan_position *position, struct cell cell)
{
    int piece = 0;
    while (!same_cell(position->pieces[piece].at, cell)) {
        piece++;
    }
    return piece;
}

static bool read_piece(struct scanner *scanner, malpan_position *position, int piece, bool joined)
{
    int side = position->rows;
    int row;
    int column;
    int direction;
    skip_blank_lines(scanner);
    size_t start = scanner->at;
    if (!take_between(scanner, 1, side, &row)) {
        return fail_expecting(scanner, scanner->at, N_("the row of piece %d (from 1 to %d)"),
                              piece + 1, side);
    }
    if (!take_between(scanner, 1, side, &column)) {
        return fail_expecting(scanner, scanner->at, N_("the column of piece %d (from 1 to %d)"),
                              piece + 1, side);
    }
    if (!take_between(scanner, DIRECTION_RIGHT, DIRECTION_DOWN, &direction)) {
        return fail_expecting(scanner, scanner->at,
                              N_("the direction of piece %d (1 right, 2 left, 3 up or 4 down)"),
                              piece + 1);
    }
    struct cell cell = cell_at(row - 1, column - 1);
    uint8_t *ground = &position->ground[cell_index(position, cell)];
    if (*ground & OCCUPIED) {
        return fail_at(scanner, start,
                       N_("piece %d starts on the same cell as piece %d; each needs its own"),
                       piece + 1, first_piece_on(position, cell) + 1);
    }
    *ground |= OCCUPIED;
    position->pieces[piece] = (struct piece){.at = cell, .direction = (uint8_t)direction};
    bool last = piece == position->piece_count - 1;
    return (joined && !last) || ends_line(skip_blanks(scanner)) ||
           fail_expecting(scanner, scanner->at,
                          N_("the line of piece %d to end after its row, column and direction"),
                          piece + 1);
}

malpan_position *newgame_read(const malpan_game *game, struct scanner *scanner)
{
    int side = take_column_numbers(scanner, game->origin);
    if (side > 0) {
        return read_printed_board(game, scanner, side);
    }
    int count;
    if (!take_between(scanner, 1, NEWGAME_MAX_SIDE, &side)) {
        fail_expecting(scanner, scanner->at, N_("the board's size N (from 1 to the limit of %d)"),
                       NEWGAME_MAX_SIDE);
        return NULL;
    }
    if (!take_between(scanner, 1, NEWGAME_MAX_PIECES, &count)) {
        fail_expecting(scanner, scanner->at,
                       N_("the number of pieces K (from 1 to the limit of %d)"),
                       NEWGAME_MAX_PIECES);
        return NULL;
    }
    bool joined = !ends_line(skip_blanks(scanner));
    if (joined && !line_has_numbers(scanner, side * side + 3 * count)) {
        fail_expecting(scanner, scanner->at, N_("the first line to end after N and K"));
        return NULL;
    }
    malpan_position *position = position_new(game, side, side, count);
    bool valid = position || fail_for_memory(scanner);
    for (int row = 0; position && valid && row < side; row++) {
        valid = read_row(scanner, position, row, joined);
    }
    for (int piece = 0; position && valid && piece < count; piece++) {
        valid = read_piece(scanner, position, piece, joined);
    }
    for (int piece = 0; position && valid && piece < count; piece++) {
        position->ground[cell_index(position, position->pieces[piece].at)] ^= OCCUPIED;
    }
    return position;
}

void newgame_write(const malpan_position *position, struct text *out)
{
    text_format(out, "%d %d\n", position->rows, position->piece_count);
    for (int cell = 0; cell < position->rows * position->columns; cell++) {
        bool ends_row = cell % position->columns == position->columns - 1;
        const char colour[] = {(char)('0' + position->ground[cell]), ends_row ? '\n' : ' '};
        text_add_bytes(out, colour, sizeof colour);
    }
    for (int i = 0; i < position->piece_count; i++) {
        struct piece piece = position->pieces[i];
        text_format(out, "%d %d %d\n", piece.at.row + 1, piece.at.column + 1, piece.direction);
    }
}

bool newgame_validate(const malpan_position *position, translator words, struct text *faults)
{
    bool side = within_limits(position->rows, NEWGAME_CONTEST_MIN_SIDE, NEWGAME_CONTEST_MAX_SIDE,
                              N_("N is %d, and the contest allows %d to %d."), words, faults);
    bool pieces =
        within_limits(position->piece_count, NEWGAME_CONTEST_MIN_PIECES, NEWGAME_CONTEST_MAX_PIECES,
                      N_("K is %d, and the contest allows %d to %d."), words, faults);
    return side && pieces;
}
