#include "core/position.h"

#include <stdlib.h>
#include <string.h>

static size_t cell_count(const malpan_position *position)
{
    return (size_t)position->rows * (size_t)position->columns;
}

static size_t pieces_size(int piece_count)
{
    return (size_t)piece_count * sizeof(struct piece);
}

/* One block holds the struct, then the pieces, then the ground. */
malpan_position *position_new(const malpan_game *game, int rows, int columns, int piece_count)
{
    malpan_position shape = {
        .game = game, .rows = rows, .columns = columns, .piece_count = piece_count};
    malpan_position *position =
        calloc(1, sizeof shape + pieces_size(piece_count) + cell_count(&shape));
    if (position) {
        *position = shape;
        position->pieces = (struct piece *)(position + 1);
        position->ground = (uint8_t *)(position->pieces + piece_count);
    }
    return position;
}

void malpan_position_free(malpan_position *position)
{
    free(position);
}

malpan_position *position_copy(const malpan_position *position)
{
    malpan_position *copy =
        position_new(position->game, position->rows, position->columns, position->piece_count);
    if (copy) {
        copy->mover = position->mover;
        copy->is_under_way = position->is_under_way;
        memcpy(copy->pieces, position->pieces, pieces_size(position->piece_count));
        memcpy(copy->ground, position->ground, cell_count(position));
    }
    return copy;
}

bool position_equal(const malpan_position *left, const malpan_position *right)
{
    return left->game == right->game && left->rows == right->rows &&
           left->columns == right->columns && left->piece_count == right->piece_count &&
           left->mover == right->mover &&
           memcmp(left->pieces, right->pieces, pieces_size(left->piece_count)) == 0 &&
           memcmp(left->ground, right->ground, cell_count(left)) == 0;
}

static struct cell transform_cell(const malpan_position *position, struct cell cell, int symmetry)
{
    int row = symmetry & FLIP_ROWS ? position->rows - 1 - cell.row : cell.row;
    int column = symmetry & FLIP_COLUMNS ? position->columns - 1 - cell.column : cell.column;
    return symmetry & TRANSPOSE ? cell_at(column, row) : cell_at(row, column);
}

/* A piece goes on facing the same cell, wherever that cell has gone. */
static struct piece transform_piece(const malpan_position *position, struct piece piece,
                                    int symmetry)
{
    struct cell faced = transform_cell(position, cell_ahead(piece.at, piece.direction), symmetry);
    piece.at = transform_cell(position, piece.at, symmetry);
    piece.direction = DIRECTION_NONE;
    while (!same_cell(cell_ahead(piece.at, piece.direction), faced)) {
        piece.direction++;
    }
    return piece;
}

malpan_position *position_transform(const malpan_position *position, int symmetry)
{
    int rows = symmetry & TRANSPOSE ? position->columns : position->rows;
    int columns = symmetry & TRANSPOSE ? position->rows : position->columns;
    malpan_position *image = position_new(position->game, rows, columns, position->piece_count);
    if (!image) {
        return NULL;
    }
    image->mover = position->mover;
    for (int row = 0; row < position->rows; row++) {
        for (int column = 0; column < position->columns; column++) {
            struct cell cell = cell_at(row, column);
            image->ground[cell_index(image, transform_cell(position, cell, symmetry))] =
                (uint8_t)ground_at(position, cell);
        }
    }
    for (int piece = 0; piece < position->piece_count; piece++) {
        image->pieces[piece] = transform_piece(position, position->pieces[piece], symmetry);
    }
    return image;
}
