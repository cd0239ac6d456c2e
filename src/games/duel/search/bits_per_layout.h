/*
 * A set of cells as bits, so that one operation works on a whole board. The file that includes
 * this one defines WIDE to choose between two layouts:
 *
 *     WIDE 0: up to 8x8, in one word        WIDE 1: up to 16x16, in a vector of four words
 *
 *          0  1  2 ...  7                         0   1   2 ...  15     rows 0 to 3 are word 0,
 *          8  9 10 ... 15                        16  17  18 ...  31     rows 4 to 7 are word 1,
 *          ...                                   ...                    and so on
 *
 * Either way & | ^ and ~ work on sets, and the rest of the search is the same text for both.
 * Every file named *_per_layout.h includes this one, and so cannot be compiled without a layout.
 */
#ifndef MALPAN_GAMES_DUEL_SEARCH_BITS_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_BITS_PER_LAYOUT_H

#if !defined(WIDE) || !defined(AVX2)
#error "This is compiled once for each layout of bits: define WIDE and AVX2 first, as kernels/ does"
#endif

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if WIDE

#include "games/duel/search/bits_wide.h"

#else

enum { SIDE = 8, WORDS = 1 };
typedef uint64_t bits;

#define NO_CELLS ((bits)0)
#define DARK_CELLS ((bits)0x55aa55aa55aa55aaU)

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

static inline int count(bits set)
{
    int total = 0;
#pragma GCC unroll 4
    for (int i = 0; i < WORDS; i++) {
        total += __builtin_popcountll(word_of(set, i));
    }
    return total;
}

/* For a set that is in memory anyway, this is quicker than any(*set & only(cell)). */
static inline bool holds(const bits *set, int cell)
{
    assert(cell >= 0 && cell < SIDE * SIDE);
    uint64_t word;
    memcpy(&word, (const char *)set + (unsigned)cell / 64 * sizeof word, sizeof word);
    return word >> (cell & 63) & 1;
}

/* Removes the first cell of a set that is not empty, and returns it. */
static inline int take_cell(bits *set)
{
    assert(any(*set));
    int cell = first_cell(*set);
    *set ^= only(cell);
    return cell;
}

/* Every cell that is one step from some cell of the set. */
static inline bits around(bits set)
{
    return (left(set) | right(set)) | (up(set) | down(set));
}

/* The cells that have the same colour as `cell` on a checkerboard. */
static inline bits colour_of(int cell)
{
    return DARK_CELLS ^ ((uint64_t)((cell ^ cell / SIDE) & 1) - 1);
}

#endif
