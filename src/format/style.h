/*
 * Which values are likely. Uniform draws test little, so each field of each input has a style,
 * which is only a number that everything here is derived from. No style makes a value illegal.
 */
#ifndef MALPAN_FORMAT_STYLE_H
#define MALPAN_FORMAT_STYLE_H

#include "base/random.h"
#include "format/graph.h"
#include "format/set.h"

struct style {
    uint64_t key; /* 0 for plain draws, which follow only the weights that were written */
    enum pattern {
        SCATTERED,
        SKEWED,
        FEW,
        EQUAL,
        RUNS,
        RISING,
        FALLING,
        ENDS,
        SPIKES,
        TOP
    } pattern;
    uint64_t reach; /* how far values go from their anchor */
    enum { NEAR_ZERO, NEAR_MOST, NEAR_LEAST } anchor;
};

/* Where a value stands among those of its field. */
struct progress {
    int64_t round, rounds; /* from 1 */
    int64_t previous;
};

/* Fields that share a mood often share a scale, so that all are huge at once. */
struct style style_new(uint64_t mood, uint64_t field, int size);

/* How often the symbol with this number is drawn, against others. It may be 0. */
uint64_t style_density(const struct style *style, size_t symbol);

/* A value of that group, which the set must have. */
int64_t draw_value(const struct style *style, const struct set *set, int group,
                   struct progress progress, struct random *random);
/* From 0 to `most`, with room for `left` more such steps. */
uint64_t draw_gap(const struct style *style, uint64_t most, uint64_t left, struct random *random);
/* From 0 to `most`, as the size has it. */
uint64_t draw_count(uint64_t most, int size, struct random *random);
/* The edge with this number, from 0. It may yet need mending. */
struct edge draw_edge(const struct style *style, const struct graph *graph, uint64_t number,
                      struct random *random);

/* From 0 to `most`. */
static inline uint64_t random_up_to(struct random *random, uint64_t most)
{
    uint64_t bits = random_next(random);
    return most < 1 << 24      ? (bits >> 32) * (most + 1) >> 32
           : most < UINT64_MAX ? bits % (most + 1)
                               : bits;
}

#endif
