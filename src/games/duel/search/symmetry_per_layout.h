/* What follows from a board that looks the same when it is turned or mirrored. */
#ifndef MALPAN_GAMES_DUEL_SEARCH_SYMMETRY_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_SYMMETRY_PER_LAYOUT_H

#include "games/duel/search/board_per_layout.h"

/* A mirror or a half turn: it swaps rows with columns or not, and then multiplies each by a sign.
 * It is placed so that it takes the cell `from` to the cell `to`. Doing it twice undoes it. */
struct reflection {
    bool transposes;
    int row_sign, column_sign;
    int from, to;
};

/* The cell that `cell` is taken to, or -1 if that is off the board. */
static inline int image_of(struct reflection reflection, int cell)
{
    int rows = cell / SIDE - reflection.from / SIDE;
    int columns = cell % SIDE - reflection.from % SIDE;
    int row = reflection.to / SIDE + reflection.row_sign * (reflection.transposes ? columns : rows);
    int column =
        reflection.to % SIDE + reflection.column_sign * (reflection.transposes ? rows : columns);
    bool inside = row >= 0 && row < SIDE && column >= 0 && column < SIDE;
    return inside ? row * SIDE + column : -1;
}

/* Is every tile's image a tile? Its own place counts only if `may_stay`. */
static inline bool keeps_tiles(struct reflection reflection, bits tiles, bool may_stay)
{
    for (bits rest = tiles; any(rest);) {
        int cell = take_cell(&rest);
        int image = image_of(reflection, cell);
        if (image < 0 || !holds(&tiles, image) || (image == cell && !may_stay)) {
            return false;
        }
    }
    return true;
}

/* In platforms the mover loses if a half turn swaps the players and pairs off the tiles: the other
 * answers each step with its image, which is always free. The players must be on one colour, or
 * the mover could end the copying by stepping onto the other. */
static inline bool loses_to_copying(struct board board)
{
    struct reflection half_turn = {false, -1, -1, board.mover, board.other};
    return any(colour_of(board.mover) & only(board.other)) &&
           keeps_tiles(half_turn, board.tiles, false);
}

/* The mover's steps, less any that is the image of another in a mirror through both players.
 * Such a pair leads to two games that differ only in how they are drawn. */
static inline bits distinct_steps(struct board board)
{
    static const struct reflection mirrors[] = {
        {false, -1, 1, 0, 0}, {false, 1, -1, 0, 0}, {true, 1, 1, 0, 0}, {true, -1, -1, 0, 0}};
    bits steps = steps_from(board.tiles, board.mover);
    for (size_t i = 0; i < sizeof mirrors / sizeof *mirrors; i++) {
        struct reflection mirror = mirrors[i];
        mirror.from = mirror.to = board.mover;
        if (image_of(mirror, board.other) == board.other &&
            keeps_tiles(mirror, board.tiles, true)) {
            bits kept = NO_CELLS;
            while (any(steps)) {
                int to = take_cell(&steps);
                kept |= only(to);
                steps &= ~only(image_of(mirror, to));
            }
            return kept;
        }
    }
    return steps;
}

#endif
