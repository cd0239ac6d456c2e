/*
 * Seeded random numbers that are the same on every platform (the SplitMix64 sequence).
 * C leaves the order of a call's arguments open, so draw each number in a statement of its own.
 */
#ifndef MALPAN_BASE_RANDOM_H
#define MALPAN_BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

/* Start from {seed}. */
struct random {
    uint64_t state;
};

static inline uint64_t random_next(struct random *random)
{
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* From `least` to `most`, both included. */
static inline int random_between(struct random *random, int least, int most)
{
    return least + (int)(((random_next(random) >> 32) * (uint64_t)(most - least + 1)) >> 32);
}

static inline bool random_chance(struct random *random, int percent)
{
    return random_between(random, 0, 99) < percent;
}

#endif
