/* The values that are allowed at one place in an input, numbered from the simplest. */
#ifndef MALPAN_FORMAT_SET_H
#define MALPAN_FORMAT_SET_H

#include "base/text.h"

#define NOT_IN_SET UINT64_MAX

struct span {
    int64_t first, last;
    int64_t weight;
    int group; /* in a grid: 0 for ordinary cells, or a counted mark's number from 1 */
};

/* Start from {0}. Its spans do not overlap, and only a set with one has a step other than 1. */
struct set {
    struct span *spans;
    size_t count, capacity;
    uint64_t size;
    int64_t step;
    bool failed;
};

void set_clear(struct set *set, int64_t step);
/* Adds those of the span's values that are not there yet. */
void set_add(struct set *set, struct span span);
void set_free(struct set *set);

/* NULL if the value is not in the set. */
const struct span *set_find(const struct set *set, int64_t value);
/* Ranks go through the spans in turn, and in each outward from the value nearest to 0. */
uint64_t set_rank(const struct set *set, int64_t value);
int64_t set_value(const struct set *set, uint64_t rank);

/* Places go through one span upward, from 0. */
static inline uint64_t span_place(const struct set *set, const struct span *span, int64_t value)
{
    uint64_t distance = (uint64_t)(value - span->first);
    return set->step == 1 ? distance : distance / (uint64_t)set->step;
}

static inline uint64_t span_size(const struct set *set, const struct span *span)
{
    return span_place(set, span, span->last) + 1;
}

static inline int64_t span_value(const struct set *set, const struct span *span, uint64_t place)
{
    return span->first + (int64_t)place * set->step;
}

/* The place of the value that is nearest to this one, and not above it if that can be helped. */
static inline uint64_t span_nearest(const struct set *set, const struct span *span, int64_t value)
{
    return value <= span->first ? 0
                                : span_place(set, span, value < span->last ? value : span->last);
}

#endif
