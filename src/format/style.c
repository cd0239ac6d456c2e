#include "format/style.h"

#include "format/tree.h"

/* A span with no more values is a set of symbols, and has no scale. */
enum { MOST_SYMBOLS = 10 };

static uint64_t least_of(uint64_t one, uint64_t other)
{
    return one < other ? one : other;
}

/* About (most + 1) to the power of size/100, less 1. The logarithm is taken as straight between
 * powers of two, so that all machines agree. */
static uint64_t geometric(uint64_t most, int size)
{
    int bits = 63 - __builtin_clzll(most + 1);
    uint64_t fraction = ((most + 1) << (63 - bits) >> 55) & 255;
    uint64_t logarithm = ((uint64_t)bits * 256 + fraction) * (uint64_t)size / FULL_SIZE;
    return least_of(most, ((256 + logarithm % 256) << 55 >> (63 - logarithm / 256)) - 1);
}

uint64_t draw_count(uint64_t most, int size, struct random *random)
{
    if (size >= FULL_SIZE) {
        return most;
    }
    /* A narrow range would stay at its least for too long by factors alone. */
    uint64_t top = geometric(most, size), floor = least_of(most, (uint64_t)(size + 4) / 5);
    top = top > floor ? top : floor;
    return top - random_up_to(random, random_chance(random, 65) ? (top + 1) / 2 : top);
}

struct style style_new(uint64_t mood, uint64_t field, int size)
{
    static const enum pattern patterns[] = {SCATTERED, SCATTERED, SCATTERED, SCATTERED, SCATTERED,
                                            SCATTERED, SKEWED,    SKEWED,    SKEWED,    SKEWED,
                                            SKEWED,    FEW,       FEW,       EQUAL,     RUNS,
                                            RUNS,      RISING,    FALLING,   ENDS,      SPIKES};
    struct random own = {mood + field * 0x632be59bd9b4e019U}, shared = {~mood};
    struct style style = {random_next(&own) | 1, .reach = UINT64_MAX};
    if (size == EXTREME_SIZE) {
        style.pattern = TOP;
        return style;
    }
    style.pattern = patterns[random_up_to(&own, COUNT_OF(patterns) - 1)];
    struct random *scale = random_chance(&own, 60) ? &shared : &own;
    if (random_chance(scale, 80 - size * 6 / 10)) {
        style.reach = 2 + random_up_to(&own, 7 + (uint64_t)size / 2);
    } else if (random_chance(scale, 25)) {
        style.reach = UINT64_C(8) << random_up_to(&own, 28);
    } else if (random_chance(scale, 35)) {
        style.anchor = random_chance(scale, 75) ? NEAR_MOST : NEAR_LEAST;
        style.reach = random_up_to(&own, 9);
    }
    return style;
}

uint64_t style_density(const struct style *style, size_t symbol)
{
    static const uint8_t densities[] = {0, 1, 2, 4, 4, 8, 16, 40};
    if (style->pattern == SCATTERED || style->pattern == TOP) {
        return 4;
    }
    /* The first symbol is most often the empty cell, and a board with room to move tests more. */
    uint64_t density = densities[style->key >> (1 + symbol % 20 * 3) & 7];
    return symbol == 0 ? 3 * density + 2 : density;
}

static uint64_t span_weight(const struct style *style, const struct set *set, size_t index,
                            bool is_weighted)
{
    const struct span *span = &set->spans[index];
    if (is_weighted) {
        return span->weight ? (uint64_t)span->weight : UNIT_WEIGHT;
    }
    return least_of(span_size(set, span), MOST_SYMBOLS) * (1 + 16 * style_density(style, index));
}

static const struct span *draw_span(const struct style *style, const struct set *set, int group,
                                    struct random *random)
{
    bool is_weighted = false;
    uint64_t total = 0;
    for (size_t i = 0; i < set->count; i++) {
        is_weighted |= set->spans[i].weight > 0;
    }
    for (size_t i = 0; i < set->count; i++) {
        total += set->spans[i].group == group ? span_weight(style, set, i, is_weighted) : 0;
    }
    uint64_t ticket = random_up_to(random, total - 1);
    size_t index = 0;
    for (; index + 1 < set->count; index++) {
        uint64_t weight =
            set->spans[index].group == group ? span_weight(style, set, index, is_weighted) : 0;
        if (ticket < weight) {
            break;
        }
        ticket -= weight;
    }
    return &set->spans[index];
}

static uint64_t draw_symbol(const struct style *style, uint64_t most, struct random *random)
{
    uint64_t total = 0, symbol = 0;
    for (size_t i = 0; i <= most; i++) {
        total += style_density(style, i);
    }
    for (uint64_t ticket = random_up_to(random, total - 1);
         ticket >= style_density(style, symbol);) {
        ticket -= style_density(style, symbol++);
    }
    return symbol;
}

/* From 0 to `most`. */
static uint64_t draw_in_pattern(const struct style *style, uint64_t most, struct progress progress,
                                struct random *random)
{
    uint64_t round = (uint64_t)progress.round, rounds = (uint64_t)progress.rounds;
    if (rounds > 1 && (style->pattern == RISING || style->pattern == FALLING)) {
        uint64_t stride = (most + 1) / rounds;
        uint64_t place = stride ? (round - 1) * stride + random_up_to(random, stride - 1)
                                : (round - 1) * (most + 1) / rounds;
        return style->pattern == RISING ? place : most - place;
    }
    if (style->pattern == TOP && random_chance(random, 90)) {
        return most;
    }
    if (style->pattern == ENDS && random_chance(random, 70)) {
        return random_chance(random, 50) ? most : 0;
    }
    bool is_skewed = most < MOST_SYMBOLS && (style->pattern == SKEWED || style->pattern == RUNS);
    return is_skewed ? draw_symbol(style, most, random) : random_up_to(random, most);
}

int64_t draw_value(const struct style *style, const struct set *set, int group,
                   struct progress progress, struct random *random)
{
    if (style->pattern == RUNS && progress.round > 1 && random_chance(random, 70)) {
        const struct span *same = set_find(set, progress.previous);
        if (same && same->group == group) {
            return progress.previous;
        }
    }
    struct random pool = {style->key};
    if ((style->pattern == FEW || style->pattern == EQUAL) && !set->spans->weight) {
        pool.state += style->pattern == FEW ? random_up_to(random, 1 + style->key / 2 % 3) : 0;
        random = &pool;
    }
    const struct span *span = set->count > 1 ? draw_span(style, set, group, random) : set->spans;
    uint64_t low = 0, high = span_size(set, span) - 1;
    if (style->pattern == SPIKES && random_chance(random, 15)) {
        return random_chance(random, 70) ? span->last : span->first;
    }
    if (style->key && high >= MOST_SYMBOLS) {
        uint64_t anchor = style->anchor == NEAR_ZERO   ? span_nearest(set, span, 0)
                          : style->anchor == NEAR_MOST ? high
                                                       : 0;
        low = anchor - least_of(anchor, style->reach);
        high = anchor + least_of(high - anchor, style->reach);
    }
    return span_value(set, span, low + draw_in_pattern(style, high - low, progress, random));
}

uint64_t draw_gap(const struct style *style, uint64_t most, uint64_t left, struct random *random)
{
    if ((style->pattern == RUNS || style->pattern == FEW) && random_chance(random, 60)) {
        return 0;
    }
    if (style->pattern == SPIKES && random_up_to(random, left) == 0) {
        return most;
    }
    uint64_t usual =
        most / (left + 2) * 2 + (random_up_to(random, left + 1) < most % (left + 2) * 2);
    usual = style->key && style->anchor == NEAR_ZERO ? least_of(usual, style->reach) : usual;
    return random_up_to(random, least_of(usual, most));
}

/* A bijection on the numbers below `size`, which is below this prime. */
static uint64_t shuffle(uint64_t number, uint64_t size, uint64_t key)
{
    return (number * (2654435761U % size) + key % size) % size;
}

static uint64_t draw_parent(uint64_t shape, uint64_t child, struct random *random)
{
    enum { PATH, STAR, BINARY, CATERPILLAR, DEEP };
    switch (shape) {
    case PATH:
        return child - 1;
    case STAR:
        return 0;
    case BINARY:
        return (child - 1) / 2;
    case CATERPILLAR:
        return (child - 1) / 2 * 2;
    case DEEP:
        return child - 1 - random_up_to(random, least_of(child - 1, 3));
    default:
        return random_up_to(random, child - 1);
    }
}

struct edge draw_edge(const struct style *style, const struct graph *graph, uint64_t number,
                      struct random *random)
{
    struct random traits = {style->key};
    uint64_t others = graph->vertices - 1, shape = random_up_to(&traits, 7);
    bool has_tree = random_chance(&traits, 50) || graph->kind & EDGE_TREE;
    struct edge edge = {.from = random_up_to(random, others)};
    if (!has_tree || number >= others) {
        uint64_t reach = shape < 2 ? least_of(others - 1, 2) : others - 1;
        edge.to = (edge.from + 1 + random_up_to(random, reach)) % graph->vertices;
        return edge;
    }
    edge.to = 1 + (random_chance(&traits, 60) ? shuffle(number, others, style->key) : number);
    edge.from = draw_parent(shape, edge.to, random);
    if (random_chance(&traits, 60)) {
        edge.from = edge.from ? 1 + shuffle(edge.from - 1, others, style->key >> 20) : 0;
        edge.to = 1 + shuffle(edge.to - 1, others, style->key >> 20);
    }
    bool is_rooted = graph->kind & EDGE_TREE && graph->kind & EDGE_DIRECTED;
    if (!is_rooted && random_chance(&traits, 70) && random_chance(random, 50)) {
        edge = (struct edge){edge.to, edge.from};
    }
    return edge;
}
