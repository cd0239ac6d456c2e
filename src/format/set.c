#include "format/set.h"

#include <stdlib.h>

void set_clear(struct set *set, int64_t step)
{
    set->count = 0;
    set->size = 0;
    set->step = step;
}

static void append(struct set *set, struct span span)
{
    if (set->count == set->capacity) {
        struct span *spans = realloc(set->spans, (2 * set->count + 1) * sizeof span);
        if (!spans) {
            set->failed = true;
            return;
        }
        set->spans = spans;
        set->capacity = 2 * set->count + 1;
    }
    span.last = span_value(set, &span, span_size(set, &span) - 1);
    set->spans[set->count++] = span;
    set->size += span_size(set, &span);
}

void set_add(struct set *set, struct span span)
{
    while (span.first <= span.last) {
        struct span piece = span;
        const struct span *taken = set_find(set, span.first);
        for (size_t i = 0; i < set->count && !taken; i++) {
            if (set->spans[i].first > piece.first && set->spans[i].first <= piece.last) {
                piece.last = set->spans[i].first - 1;
            }
        }
        span.first = (taken ? taken->last : piece.last) + 1;
        if (!taken) {
            append(set, piece);
        }
    }
}

void set_free(struct set *set)
{
    free(set->spans);
    *set = (struct set){0};
}

const struct span *set_find(const struct set *set, int64_t value)
{
    for (size_t i = 0; i < set->count; i++) {
        const struct span *span = &set->spans[i];
        if (value >= span->first && value <= span->last) {
            return set->step == 1 || (value - span->first) % set->step == 0 ? span : NULL;
        }
    }
    return NULL;
}

/* In -2..4 the order is 0 1 -1 2 -2 3 4. */
uint64_t set_rank(const struct set *set, int64_t value)
{
    const struct span *span = set_find(set, value);
    if (!span) {
        return NOT_IN_SET;
    }
    uint64_t before = 0;
    for (const struct span *earlier = set->spans; earlier < span; earlier++) {
        before += span_size(set, earlier);
    }
    uint64_t home = span_nearest(set, span, 0), place = span_place(set, span, value);
    uint64_t above = span_size(set, span) - 1 - home, both = home < above ? home : above;
    uint64_t distance = place > home ? place - home : home - place;
    return before + (distance > both ? both + distance : 2 * distance - (place > home));
}

int64_t set_value(const struct set *set, uint64_t rank)
{
    const struct span *span = set->spans;
    for (; rank >= span_size(set, span); span++) {
        rank -= span_size(set, span);
    }
    uint64_t home = span_nearest(set, span, 0);
    uint64_t above = span_size(set, span) - 1 - home, both = home < above ? home : above;
    bool is_above = rank > 2 * both ? above > home : rank % 2 == 1;
    uint64_t distance = rank > 2 * both ? rank - both : (rank + 1) / 2;
    return span_value(set, span, is_above ? home + distance : home - distance);
}
