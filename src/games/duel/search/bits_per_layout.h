/*
 * A set of cells as bits, so that one operation works on a whole board. The file that includes
 * this one chooses a layout, by defining WORDS as the number of 64-bit words in a set: 1 for boards
 * of up to 8x8, 2 up to 11x11, and 4 up to 16x16. In each, a cell is numbered row * SIDE + column.
 *
 * & | ^ and ~ work on sets in any layout, and the rest of the search is the same text for all.
 * Every file named *_per_layout.h includes this one, and so cannot be compiled without a layout.
 */
#ifndef MALPAN_GAMES_DUEL_SEARCH_BITS_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_BITS_PER_LAYOUT_H

#if !defined(WORDS) || !defined(AVX2)
#error "This is compiled once for each layout of bits: define WORDS and AVX2, as kernels/ does"
#endif

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if WORDS == 1
#include "games/duel/search/bits_narrow.h"
#elif WORDS == 2
#include "games/duel/search/bits_middle.h"
#else
#include "games/duel/search/bits_wide.h"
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
    memcpy(&word, (const char *)set + word_index(cell) * sizeof word, sizeof word);
    return word >> bit_index(cell) & 1;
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
    return DARK_CELLS ^ ((uint64_t)((SIDE % 2 ? cell : cell ^ cell / SIDE) & 1) - 1);
}

#endif
