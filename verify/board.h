/* A position as a plain array. A border without tiles goes round it, so every step stays inside. */
#ifndef VERIFY_BOARD_H
#define VERIFY_BOARD_H

#include <stdbool.h>

enum { MOST_SIDE = 16, WIDTH = MOST_SIDE + 2, CELLS = WIDTH * WIDTH, WAYS = 4 };

/* Up, left, right and down, which is the order of the cells that they lead to. */
static const int steps[WAYS] = {-WIDTH, -1, 1, WIDTH};

/* The tiles that the players stand on are not free. A player alone is both `mover` and `other`. */
struct board {
    bool free[CELLS];
    int mover, other;
};

static inline int colour(int cell)
{
    return (cell / WIDTH + cell % WIDTH) % 2;
}

static inline int least(int left, int right)
{
    return left < right ? left : right;
}

static inline int most(int left, int right)
{
    return left > right ? left : right;
}

#endif
