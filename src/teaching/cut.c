#include "teaching/cut.h"

#include <string.h>

#include "teaching/edit.h"
#include "teaching/teaching.h"

enum { NONE = -1, SKIP_COUNT = 10 }; /* the first cuts skip 512 rounds, 256, and so on to 1 */

/* Where a row or column ends up once `gone` is taken out. */
static int closed_up(int line, int gone)
{
    return line - (gone != NONE && line > gone);
}

/* The position without a row, a column and a piece, any of which may be NONE. Pieces that stood
 * on those lines go too. */
static malpan_position *without(const malpan_position *position, int row, int column, int piece)
{
    malpan_position *cut =
        position_new(position->game, position->rows - (row != NONE),
                     position->columns - (column != NONE), position->piece_count);
    if (!cut) {
        return NULL;
    }
    uint8_t *ground = cut->ground;
    for (int cell = 0; cell < position->rows * position->columns; cell++) {
        if (cell / position->columns != row && cell % position->columns != column) {
            *ground++ = position->ground[cell];
        }
    }
    cut->piece_count = 0;
    for (int i = 0; i < position->piece_count; i++) {
        struct piece kept = position->pieces[i];
        if (i != piece && kept.at.row != row && kept.at.column != column) {
            kept.at = cell_at(closed_up(kept.at.row, row), closed_up(kept.at.column, column));
            cut->pieces[cut->piece_count++] = kept;
        }
    }
    if (cut->piece_count < position->piece_count && !position->game->teaching->max_pieces) {
        malpan_position_free(cut);
        return NULL;
    }
    return cut;
}

/* A square board loses a row and a column together. A column on the rim disturbs least, and
 * trying every pair would take too many runs. */
static malpan_position *drop_line(const malpan_position *position, int number)
{
    int rows = position->rows;
    if (position->game->is_square) {
        int row = number % rows;
        const int columns[] = {rows - 1, 0, row};
        return without(position, row, columns[number / rows], NONE);
    }
    return number < rows ? without(position, number, NONE, NONE)
                         : without(position, NONE, number - rows, NONE);
}

/* The whole board, then each row, then each cell. */
static malpan_position *clear_patch(const malpan_position *position, int number)
{
    int rows = position->rows;
    int columns = position->columns;
    int first = number == 0 ? 0 : number <= rows ? (number - 1) * columns : number - 1 - rows;
    int size = number == 0 ? rows * columns : number <= rows ? columns : 1;
    malpan_position *cut = position_copy(position);
    if (cut) {
        memset(cut->ground + first, position->game->teaching->plain_ground, (size_t)size);
    }
    return cut;
}

static int count_lines(const malpan_position *position)
{
    return position->game->is_square ? 3 * position->rows : position->rows + position->columns;
}

int cut_count(const malpan_position *position)
{
    int patches = 1 + position->rows + position->rows * position->columns;
    return SKIP_COUNT + count_lines(position) + position->piece_count + patches;
}

malpan_position *cut_make(const malpan_position *position, int number)
{
    int line = number - SKIP_COUNT;
    int piece = line - count_lines(position);
    int patch = piece - position->piece_count;
    if (line < 0) {
        return edit_skip_ahead(position, 512 >> number);
    }
    if (piece < 0) {
        return drop_line(position, line);
    }
    if (patch < 0) {
        return without(position, NONE, NONE, position->piece_count - 1 - piece);
    }
    return number < cut_count(position) ? clear_patch(position, patch) : NULL;
}
