/* A position drawn as text. Colour only repeats what the characters already say. */
#ifndef MALPAN_VIEW_BOARD_H
#define MALPAN_VIEW_BOARD_H

#include "core/game.h"

struct board_style {
    bool colour;
    int cell_width;            /* the least room for a cell's contents; 0 to fit them */
    const malpan_move *move;   /* marks the cell where this move ended; may be NULL */
    const char *const *labels; /* for each cell, text to put there or NULL; may be NULL */
};

/* Adds the board to `out`, as lines that each end in a newline. */
void board_draw(const malpan_position *position, struct board_style style, struct text *out);

/* Adds a line or two on how to read the board. */
void board_legend(const malpan_position *position, translator words, struct text *out);

/* Adds a piece's name: "3", or "A". */
void board_name_piece(const malpan_game *game, int piece, struct text *out);

#endif
