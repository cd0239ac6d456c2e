/*
 * Which steps have lately done better or worse than they looked. While one player tries walk after
 * walk, the other's right answer tends to stay the same. This only guides the order of moves, so
 * threads share it without locks and two steps may share a slot.
 */
#ifndef MALPAN_DUEL_SEARCH_LESSONS_H
#define MALPAN_DUEL_SEARCH_LESSONS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum { LESSON_BITS = 14, LESSON_LIMIT = 120 };

struct lessons {
    atomic_schar marks[1 << LESSON_BITS]; /* from -LESSON_LIMIT, bad, to LESSON_LIMIT, good */
};

/* One step by one of the two players, with the opponent's cell or ANYWHERE. */
enum { ANYWHERE = 256 };

static inline atomic_schar *lesson_on(struct lessons *lessons, bool attacks, int from, int to,
                                      int opponent)
{
    uint32_t step = (uint32_t)(((opponent * 256 + from) * 256 + to) * 2 + attacks);
    return &lessons->marks[step * 0x9e3779b1U >> (32 - LESSON_BITS)];
}

static inline int lesson_read(atomic_schar *lesson)
{
    return atomic_load_explicit(lesson, memory_order_relaxed);
}

/* Moves the mark one part in `patience` of the way to its limit. */
static inline void lesson_learn(atomic_schar *lesson, bool good, int patience)
{
    int mark = lesson_read(lesson);
    mark += ((good ? LESSON_LIMIT : -LESSON_LIMIT) - mark) / patience;
    atomic_store_explicit(lesson, (signed char)mark, memory_order_relaxed);
}

#endif
