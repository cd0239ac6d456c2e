/* The wide layout of bits_per_layout.h: four words of four rows each. With AVX2 defined as 1 a set
 * is one register; otherwise the compiler splits it into whatever the processor has. */
#ifndef MALPAN_GAMES_DUEL_SEARCH_BITS_WIDE_H
#define MALPAN_GAMES_DUEL_SEARCH_BITS_WIDE_H

#if WORDS != 4
#error "This is one layout of bits_per_layout.h: include that"
#endif

#include <stdbool.h>
#include <stdint.h>

/* Compilers warn that the way to pass a vector depends on the instruction set. No set is ever
 * passed from one source file to another. */
#pragma GCC diagnostic ignored "-Wpsabi"

enum { SIDE = 16 };
typedef uint64_t bits __attribute__((vector_size(32)));
typedef uint16_t bits_by_row __attribute__((vector_size(32)));

#define NO_CELLS ((bits){0})
#define DARK_CELLS (NO_CELLS + 0x5555aaaa5555aaaaU)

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
    return set[index];
}

static inline bits left(bits set)
{
    return (bits)((bits_by_row)set >> 1);
}

static inline bits right(bits set)
{
    return (bits)((bits_by_row)set << 1);
}

#if AVX2

#include <immintrin.h>

/* A shift by a count outside 0 to 63 gives 0, which empties the other three words. */
static inline bits only(int cell)
{
    bits counts = (uint64_t)cell - (bits){0, 64, 128, 192};
    return (bits)_mm256_sllv_epi64(_mm256_set1_epi64x(1), (__m256i)counts);
}

static inline bool any(bits set)
{
    return !_mm256_testz_si256((__m256i)set, (__m256i)set);
}

static inline int first_cell(bits set)
{
    int index = __builtin_ctz(_mm256_movemask_pd((__m256d)(set != 0)));
    return 64 * index + __builtin_ctzll(set[index]);
}

/* Byte shifts stay within a half of the register, so the other half is brought alongside. */
static inline bits up(bits set)
{
    __m256i second_half = _mm256_permute2x128_si256((__m256i)set, (__m256i)set, 0x81);
    return (bits)_mm256_alignr_epi8(second_half, (__m256i)set, 2);
}

static inline bits down(bits set)
{
    __m256i first_half = _mm256_permute2x128_si256((__m256i)set, (__m256i)set, 0x08);
    return (bits)_mm256_alignr_epi8((__m256i)set, first_half, 14);
}

#else

static inline bits only(int cell)
{
    uint64_t bit = (uint64_t)1 << (cell & 63);
    int index = cell >> 6;
    return (bits){index == 0 ? bit : 0, index == 1 ? bit : 0, index == 2 ? bit : 0,
                  index == 3 ? bit : 0};
}

static inline bool any(bits set)
{
    return ((set[0] | set[2]) | (set[1] | set[3])) != 0;
}

static inline int first_cell(bits set)
{
    int index = set[0] ? 0 : set[1] ? 1 : set[2] ? 2 : 3;
    return 64 * index + __builtin_ctzll(set[index]);
}

static inline bits up(bits set)
{
    return set >> SIDE | (bits){set[1], set[2], set[3], 0} << (64 - SIDE);
}

static inline bits down(bits set)
{
    return set << SIDE | (bits){0, set[0], set[1], set[2]} >> (64 - SIDE);
}

#endif

#endif
