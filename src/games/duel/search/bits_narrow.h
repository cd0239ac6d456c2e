/* The narrow layout of bits_per_layout.h: one word, with a byte for each row. */
#ifndef MALPAN_GAMES_DUEL_SEARCH_BITS_NARROW_H
#define MALPAN_GAMES_DUEL_SEARCH_BITS_NARROW_H

#if WORDS != 1
#error "This is one layout of bits_per_layout.h: include that"
#endif

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

enum { SIDE = 8 };
typedef uint64_t bits;

#define NO_CELLS ((bits)0)
#define DARK_CELLS ((bits)0x55aa55aa55aa55aaU)

static inline unsigned word_index(int cell)
{
    return (unsigned)cell / 64;
}

static inline unsigned bit_index(int cell)
{
    return (unsigned)cell % 64;
}

static inline uint64_t word_of(bits set, int index)
{
    (void)index;
    return set;
}

static inline bits only(int cell)
{
    assert(cell >= 0 && cell < SIDE * SIDE);
    return (bits)1 << cell;
}

static inline bool any(bits set)
{
    return set != 0;
}

/* The set must not be empty. */
static inline int first_cell(bits set)
{
    assert(any(set));
    return __builtin_ctzll(set);
}

/* The whole set, moved by one cell. What leaves the board is lost. */
static inline bits up(bits set)
{
    return set >> SIDE;
}

static inline bits down(bits set)
{
    return set << SIDE;
}

static inline bits left(bits set)
{
    return set >> 1 & 0x7f7f7f7f7f7f7f7fU;
}

static inline bits right(bits set)
{
    return set << 1 & 0xfefefefefefefefeU;
}

#endif
