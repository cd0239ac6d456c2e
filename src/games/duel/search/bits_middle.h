/*
 * The middle layout of bits_per_layout.h: a word for each colour of a checkerboard. Rows are of odd
 * length, so the even cells are light and the odd ones dark, and a cell is at half its number:
 *
 *      cells  0  1  2  3 ... 10        word 0:  0  2  4 ... 120
 *            11 12 13 14 ... 21        word 1:  1  3  5 ... 119
 *
 * Every step changes colour, so it swaps the words and shifts each a little.
 */
#ifndef MALPAN_GAMES_DUEL_SEARCH_BITS_MIDDLE_H
#define MALPAN_GAMES_DUEL_SEARCH_BITS_MIDDLE_H

#if WORDS != 2
#error "This is one layout of bits_per_layout.h: include that"
#endif

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

enum { SIDE = 11 };
typedef uint64_t bits __attribute__((vector_size(16)));

#define NO_CELLS ((bits){0})
#define DARK_CELLS ((bits){0, UINT64_MAX})
#define FIRST_COLUMN ((bits){0x0080100200400801U, 0x1002004008010020U})

static inline unsigned word_index(int cell)
{
    return (unsigned)cell % 2;
}

static inline unsigned bit_index(int cell)
{
    return (unsigned)cell / 2;
}

static inline uint64_t word_of(bits set, int index)
{
    return set[index];
}

static inline bits only(int cell)
{
    static const bits first_cells[] = {{1, 0}, {0, 1}};
    assert(cell >= 0 && cell < SIDE * SIDE);
    return first_cells[word_index(cell)] << bit_index(cell);
}

#if AVX2

#include <immintrin.h>

static inline bool any(bits set)
{
    return !_mm_testz_si128((__m128i)set, (__m128i)set);
}

#else

static inline bool any(bits set)
{
    return (set[0] | set[1]) != 0;
}

#endif

/* The top bit, which is no cell, stands in for the first of an empty word. */
static inline int first_cell(bits set)
{
    set |= (uint64_t)1 << 63;
    int light = 2 * __builtin_ctzll(set[0]);
    int dark = 2 * __builtin_ctzll(set[1]) + 1;
    return light < dark ? light : dark;
}

static inline bits swapped(bits set)
{
    return (bits){set[1], set[0]};
}

static inline bits up(bits set)
{
    return swapped(set) >> (bits){SIDE / 2, SIDE / 2 + 1};
}

/* The last row moves to bits that are no cells, and so are never among the tiles. */
static inline bits down(bits set)
{
    return swapped(set) << (bits){SIDE / 2 + 1, SIDE / 2};
}

static inline bits left(bits set)
{
    return (swapped(set) >> (bits){0, 1}) & (swapped(~FIRST_COLUMN) >> (bits){0, 1});
}

static inline bits right(bits set)
{
    return (swapped(set) << (bits){1, 0}) & ~FIRST_COLUMN;
}

#endif
