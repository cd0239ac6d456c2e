/* How far a lone player can walk: the longest path from a cell, proved no further than needed. */
#ifndef MALPAN_GAMES_DUEL_SEARCH_PATHS_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_PATHS_PER_LAYOUT_H

#include "games/duel/search/chambers_per_layout.h"
#include "games/duel/search/matching_per_layout.h"
#include "games/duel/search/sweep.h"
#include "games/duel/search/walk_per_layout.h"

static inline int quick_bound(const struct worker *worker, bits tiles, int cell)
{
    return worker->without & WITHOUT_SHAPE_BOUNDS ? colour_bound(tiles, cell)
                                                  : dead_end_bound(tiles, cell);
}

/* Once this many steps have failed on the way to a region, a good walk in it is seldom enough. */
enum { HOPELESS_MISSES = 2 };
enum { POSITIONS_BEFORE_SWEEP = 1000 };

static struct range path_search(struct worker *worker, bits tiles, int cell, int need, int misses);

/* For paths that begin with a step to `cell`. It walks on for as long as there is no choice. */
static inline struct range path_search_step(struct worker *worker, bits tiles, int cell, int need,
                                            int misses)
{
    tiles = reach(tiles ^ only(cell), only(cell));
    int walked = 1;
    for (bits steps = steps_from(tiles, cell); count(steps) == 1; walked++) {
        tiles ^= steps;
        cell = first_cell(steps);
        steps = around(steps) & tiles;
    }
    return range_shift(path_search(worker, tiles, cell, need - walked, misses), walked);
}

static inline struct move_order path_order(bits tiles, int cell)
{
    struct move_order order = {0};
    for (bits steps = steps_from(tiles, cell); any(steps);) {
        int to = take_cell(&steps);
        order_add(&order, to, -count(steps_from(tiles, to)));
    }
    return order;
}

static inline struct range path_search_steps(struct worker *worker, bits tiles, int cell, int need,
                                             int misses)
{
    struct move_order order = path_order(tiles, cell);
    struct range best = {0, 0};
    for (int i = 0; i < order.count; i++) {
        best = range_best(best, path_search_step(worker, tiles, order.items[i], need, misses + i));
        if (best.low >= need) {
            return (struct range){best.low, DUEL_MAX_MOVES};
        }
    }
    return best;
}

static struct range path_search(struct worker *worker, bits tiles, int cell, int need, int misses)
{
    struct range range = {0, quick_bound(worker, tiles, cell)};
    if (range_decides(range, need) || !worker_visit(worker)) {
        return range;
    }
    uint64_t since = worker->positions;
    struct key key = key_of(tiles, cell, cell);
    table_look_up(worker->table, &key, &range);
    if (range_decides(range, need)) {
        return range;
    }
    if (!range.low && misses < HOPELESS_MISSES) {
        range.low = good_walk(tiles, cell).length;
    }
    if (range.low < need && !(worker->without & WITHOUT_SHAPE_BOUNDS)) {
        range.high = smaller(range.high, shortage_bound(tiles, cell, need));
        range.high =
            range.high < need ? range.high : smaller(range.high, chamber_bound(tiles, cell));
    }
    if (!range_decides(range, need)) {
        range = range_meet(range, path_search_steps(worker, tiles, cell, need, misses));
    }
    worker_store(worker, &key, range, since);
    assert(range_decides(range, need) || worker->stopped);
    return range;
}

/* Kept out of line, so that the region takes no room on the stack of a deep search. */
__attribute__((noinline, unused)) static struct range path_sweep(struct worker *worker, bits tiles,
                                                                 int cell, int need)
{
    struct region region = {.count = 1};
    uint8_t numbers[SIDE * SIDE] = {0};
    bits all = reach(tiles, only(cell)) | only(cell);
    for (bits rest = all ^ only(cell); any(rest);) {
        numbers[take_cell(&rest)] = (uint8_t)region.count++;
    }
    for (bits rest = all; any(rest);) {
        int at = take_cell(&rest);
        struct neighbours *beside = &region.beside[numbers[at]];
        for (bits steps = steps_from(all, at); any(steps);) {
            beside->tiles[beside->count++] = numbers[take_cell(&steps)];
        }
    }
    uint64_t since = worker->positions;
    struct range range = sweep_paths(worker, &region, need);
    struct key key = key_of(tiles, cell, cell);
    worker_store(worker, &key, range, since);
    return range;
}

/* Bounds the longest path closely enough to tell whether it has `need` steps. Nearly every region
 * gives way to a short search. The rest are swept, or if too wide for that, searched to the end. */
static inline struct range path_test(struct worker *worker, bits tiles, int cell, int need)
{
    uint64_t deadline = worker_allow(worker, POSITIONS_BEFORE_SWEEP);
    struct range range = path_search(worker, tiles, cell, need, 0);
    worker_set_deadline(worker, deadline);
    if (!range_decides(range, need) && !worker->stopped) {
        range = range_meet(range, path_sweep(worker, tiles, cell, need));
    }
    return range_decides(range, need) ? range : path_search(worker, tiles, cell, need, 0);
}

#endif
