/*
 * A position of any game: a grid of ground, with pieces on it. Rows, columns and pieces count
 * from 0 here, whatever the game's input does. In a two-player game piece 0 is A and piece 1 is B.
 */
#ifndef MALPAN_CORE_POSITION_H
#define MALPAN_CORE_POSITION_H

#include "malpan.h"

/* The three colours keep the numbers that a newgame input gives them. */
enum ground { GROUND_WHITE, GROUND_RED, GROUND_BLUE, GROUND_TILE, GROUND_NONE };

/* So do the directions. Players face nowhere. */
enum direction { DIRECTION_NONE, DIRECTION_RIGHT, DIRECTION_LEFT, DIRECTION_UP, DIRECTION_DOWN };

enum { PLAYER_A, PLAYER_B };

struct cell {
    int16_t row, column;
};

struct piece {
    struct cell at;
    uint8_t level;     /* how many pieces lie under it; always 0 for a player */
    uint8_t direction; /* an enum direction */
};

struct malpan_position {
    const malpan_game *game;
    int rows, columns;
    int piece_count;
    int mover;         /* the piece whose move is next; 0 in every input */
    bool is_under_way; /* a user of the library has moved in it */
    struct piece *pieces;
    uint8_t *ground; /* an enum ground for each cell, row by row */
};

/* These return NULL when memory runs out, and one block for malpan_position_free otherwise.
 * A new position is all zeros: white ground, and every piece in the first cell. */
malpan_position *position_new(const malpan_game *game, int rows, int columns, int piece_count);
malpan_position *position_copy(const malpan_position *position);

/* The position as seen in a mirror or turned: `symmetry` is any sum of these, from 0 to 7.
 * The flips come before the transposition. */
enum { FLIP_ROWS = 1, FLIP_COLUMNS = 2, TRANSPOSE = 4, SYMMETRY_COUNT = 8 };
malpan_position *position_transform(const malpan_position *position, int symmetry);

bool position_equal(const malpan_position *left, const malpan_position *right);

static inline struct cell cell_at(int row, int column)
{
    return (struct cell){(int16_t)row, (int16_t)column};
}

static inline bool same_cell(struct cell left, struct cell right)
{
    return left.row == right.row && left.column == right.column;
}

static inline struct cell cell_ahead(struct cell cell, enum direction direction)
{
    return cell_at(cell.row + (direction == DIRECTION_DOWN) - (direction == DIRECTION_UP),
                   cell.column + (direction == DIRECTION_RIGHT) - (direction == DIRECTION_LEFT));
}

/* DIRECTION_NONE unless the cells are neighbours. */
static inline enum direction direction_between(struct cell from, struct cell to)
{
    for (int direction = DIRECTION_RIGHT; direction <= DIRECTION_DOWN; direction++) {
        if (same_cell(cell_ahead(from, direction), to)) {
            return direction;
        }
    }
    return DIRECTION_NONE;
}

static inline enum direction opposite(enum direction direction)
{
    static const enum direction opposites[] = {DIRECTION_NONE, DIRECTION_LEFT, DIRECTION_RIGHT,
                                               DIRECTION_DOWN, DIRECTION_UP};
    return opposites[direction];
}

static inline bool on_board(const malpan_position *position, struct cell cell)
{
    return cell.row >= 0 && cell.row < position->rows && cell.column >= 0 &&
           cell.column < position->columns;
}

static inline int cell_index(const malpan_position *position, struct cell cell)
{
    return cell.row * position->columns + cell.column;
}

/* Off the board there is no ground. */
static inline enum ground ground_at(const malpan_position *position, struct cell cell)
{
    return on_board(position, cell) ? (enum ground)position->ground[cell_index(position, cell)]
                                    : GROUND_NONE;
}

#endif
