#include "gen/cut.h"

#include <string.h>

#include "teaching/edit.h"
#include "teaching/teaching.h"

enum { NONE = -1 };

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

/* ---- Each kind of cut: how many there are, and one of them ---- */

static int count_skips(const malpan_position *position)
{
    (void)position;
    return 10;
}

/* 512 rounds, 256, and so on down to 1. */
static malpan_position *skip_rounds(const malpan_position *position, int number)
{
    return edit_skip_ahead(position, 512 >> number);
}

static int count_lines(const malpan_position *position)
{
    return position->game->is_square ? 3 * position->rows : position->rows + position->columns;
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

static int count_pieces(const malpan_position *position)
{
    return position->piece_count;
}

static malpan_position *drop_piece(const malpan_position *position, int number)
{
    return without(position, NONE, NONE, position->piece_count - 1 - number);
}

static int count_patches(const malpan_position *position)
{
    return 1 + position->rows + position->rows * position->columns;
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

static const struct cut_kind {
    int (*count)(const malpan_position *position);
    malpan_position *(*make)(const malpan_position *position, int number);
} kinds[] = {
    {count_skips, skip_rounds},
    {count_lines, drop_line},
    {count_pieces, drop_piece},
    {count_patches, clear_patch},
};

int cut_count(const malpan_position *position)
{
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        count += kinds[i].count(position);
    }
    return count;
}

malpan_position *cut_make(const malpan_position *position, int number)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (number < kinds[i].count(position)) {
            return kinds[i].make(position, number);
        }
        number -= kinds[i].count(position);
    }
    return NULL;
}
