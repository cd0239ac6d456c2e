/* A position in bits, and the steps that can be taken in it. */
#ifndef MALPAN_GAMES_DUEL_SEARCH_BOARD_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_BOARD_PER_LAYOUT_H

#include "games/duel/search/bits_per_layout.h"
#include "games/duel/search/worker.h"

/* Throughout the search, `tiles` are the free ones: those that nobody stands on. */
struct board {
    bits tiles;
    int mover, other;
};

static inline struct board board_from(const malpan_position *position)
{
    assert(position->rows <= SIDE && position->columns <= SIDE);
    struct cell mover = position->pieces[position->mover].at;
    struct cell other = position->pieces[1 - position->mover].at;
    struct board board = {NO_CELLS, mover.row * SIDE + mover.column,
                          other.row * SIDE + other.column};
    for (int row = 0; row < position->rows; row++) {
        for (int column = 0; column < position->columns; column++) {
            if (ground_at(position, cell_at(row, column)) == GROUND_TILE) {
                board.tiles |= only(row * SIDE + column);
            }
        }
    }
    board.tiles &= ~(only(board.mover) | only(board.other));
    return board;
}

static inline struct key key_of(bits tiles, int mover, int other)
{
    struct key key = {.words = WORDS, .mover = (uint8_t)mover, .other = (uint8_t)other};
    memcpy(key.tiles, &tiles, sizeof tiles);
    key_finish(&key);
    return key;
}

static inline bits steps_from(bits tiles, int cell)
{
    return around(only(cell)) & tiles;
}

/* The tiles that can be walked to from any cell of `front`. */
static inline bits reach(bits tiles, bits front)
{
    bits rest = tiles;
    while (any(front)) {
        front = around(front) & rest;
        rest ^= front;
        front = around(front) & rest;
        rest ^= front;
    }
    return tiles ^ rest;
}

/* Steps, from the most promising to the least. */
struct move_order {
    int count;
    int items[MAX_CHOICES], priorities[MAX_CHOICES];
};

static inline void order_add(struct move_order *order, int item, int priority)
{
    assert(order->count < MAX_CHOICES);
    int at = order->count++;
    for (; at > 0 && order->priorities[at - 1] < priority; at--) {
        order->items[at] = order->items[at - 1];
        order->priorities[at] = order->priorities[at - 1];
    }
    order->items[at] = item;
    order->priorities[at] = priority;
}

#endif
