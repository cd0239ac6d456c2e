/* The board on the screen: as large as the window allows, and scrolled if it must be. */
#ifndef MALPAN_TUI_GRID_H
#define MALPAN_TUI_GRID_H

#include "core/game.h"
#include "tui/draw.h"

/* Something written on a cell that has no piece. */
struct cell_label {
    struct cell at;
    enum text_style style;
    char text[16];
};

struct grid {
    const malpan_position *position;
    const malpan_move *move; /* its pieces stand out; may be NULL */
    const struct cell_label *labels;
    int label_count;
    int tallest; /* the most pieces that a cell will ever hold, so that cells keep one size */
};

/* The room for one cell. */
struct cell_shape {
    int height, width;
    bool ruled;
};

/* Finds the largest shape that shows the whole board, and every stack in full, in the area. */
bool grid_fit(const struct grid *grid, struct area area, struct cell_shape *shape);
/* The best of the rest: tall stacks are cut short, and the board may have to scroll. */
struct cell_shape grid_fit_partly(const struct grid *grid, struct area area);

/* The part of the area that the board takes. */
struct area grid_extent(const struct grid *grid, struct cell_shape shape, struct area area);

/* Draws the cells from *corner on, after moving that just enough to bring `focus`, if given, into
 * sight. Returns whether they were the whole board. */
bool grid_draw(const struct grid *grid, struct cell_shape shape, struct area area,
               struct cell *corner, const struct cell *focus);

/* Adds the pieces on a cell, from the bottom up, and returns how many there are. */
int grid_name_stack(const malpan_position *position, struct cell cell, struct text *out);

const char *grid_arrow(enum direction direction);

#endif
