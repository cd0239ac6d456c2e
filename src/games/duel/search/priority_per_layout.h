/* Guesses which move of platforms is best. A wrong guess costs time and nothing else. */
#ifndef MALPAN_GAMES_DUEL_SEARCH_PRIORITY_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_PRIORITY_PER_LAYOUT_H

#include <stdlib.h>

#include "games/duel/search/node_per_layout.h"

/* Pairs of neighbouring tiles. An open room has more of them than a maze of the same size, and is
 * easier to fill. */
static inline int links(bits tiles)
{
    return count(tiles & left(tiles)) + count(tiles & up(tiles));
}

/* Where to keep the step that last worked from the mover's cell, with the same territory nearby.
 * Far away the opponent has many ways to go, and most of them change nothing here. */
static inline uint8_t *hint_for(struct worker *worker, const struct node *node, int target)
{
    bits near = around(around(only(node->mover)));
    struct key key = key_of((near | around(near)) & node->parts.first, node->mover, node->mover);
    return &worker->hints[target > 0][(key.hash >> 32) % HINTS];
}

/* How good the step looks that led to `child`: it should keep room, close in on the opponent and
 * stay by a wall. The weights were tuned for the fewest positions on seeded boards. */
static inline int priority(const struct node *child, int hint)
{
    int to = child->other;
    int rows = abs(to / SIDE - child->mover / SIDE);
    int columns = abs(to % SIDE - child->mover % SIDE);
    int room = links(child->parts.second) - links(child->parts.first);
    int distance = rows + columns + larger(rows, columns);
    int contact = count(frontier(child->parts, to));
    int exits = count(steps_from(child->parts.second, to));
    /* A move that was good enough for an easier target may well be again. */
    bool was_enough = child->range.high < WIN;
    return 5 * room - 26 * distance + 12 * contact - 20 * exits + 48 * was_enough +
           300 * (to == hint);
}

#endif
