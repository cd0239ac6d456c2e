/* Guesses which move of platforms is best. A wrong guess costs time and nothing else. */
#ifndef MALPAN_DUEL_SEARCH_MERIT_H
#define MALPAN_DUEL_SEARCH_MERIT_H

#include <stdlib.h>

#include "duel/search/node.h"

/* Pairs of neighbouring tiles. An open room has more of them than a maze of the same size, and is
 * easier to fill. */
static inline int links(bits tiles)
{
    return count(tiles & left(tiles)) + count(tiles & up(tiles));
}

/* How good the step from `from` looks that led to `child`. The weights are those that searched
 * the fewest positions on seeded boards from 7x7 to 11x11. */
static inline int merit(struct worker *worker, const struct node *child, int from, bool attacks)
{
    int to = child->other;
    int rows = abs(to / SIDE - child->mover / SIDE);
    int columns = abs(to % SIDE - child->mover % SIDE);
    int room = links(child->parts.second) - links(child->parts.first);
    int distance = rows + columns + larger(rows, columns);
    int contact = count(frontier(child->parts, to));
    int exits = count(steps_from(child->parts.second, to));
    int lessons = lesson_read(lesson_on(worker->lessons, attacks, from, to, ANYWHERE)) +
                  lesson_read(lesson_on(worker->lessons, attacks, from, to, child->mover));
    /* A move that was good enough for an easier target may well be again. */
    bool served = child->range.high < WIN;
    return 7 * room - 26 * distance + 12 * contact - 20 * exits + lessons / 2 + 48 * served;
}

/* Notes how that step turned out. */
static inline void merit_learn(struct worker *worker, const struct node *child, int from,
                               bool attacks, bool good)
{
    lesson_learn(lesson_on(worker->lessons, attacks, from, child->other, ANYWHERE), good, 4);
    lesson_learn(lesson_on(worker->lessons, attacks, from, child->other, child->mover), good, 2);
}

#endif
