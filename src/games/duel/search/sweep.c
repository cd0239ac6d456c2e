/*
 * A search along a path can try every way across an open room, only to fail each time in the same
 * far corner. A sweep takes the tiles one by one instead, and decides how each is linked. Of the
 * tiles behind it, all that matters is which pieces of path cross the front, and how they pair up:
 *
 *     o-o-o-|- 1        1 and 2 are the ends of one piece,
 *     o-o-o-|- 2        and 4 leads to an end of the whole path
 *     P-o . |  3
 *     # o-o-|- 4
 *
 * So it keeps, for each such pattern, the fewest tiles left out. The work grows with the width of
 * the front, and hardly with the length of the region.
 */
#include "games/duel/search/sweep.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { LANES = 15, TOO_WIDE = INT_MAX, MOST_PATTERNS = 1 << 18, PATTERNS_A_POSITION = 16 };

/* ---- The order of the tiles ---- */

/* Each pair of neighbours that the front parts has a lane, from 1 to LANES. */
struct stage {
    int tile;
    int ins, outs;
    uint8_t in[MAX_CHOICES], out[MAX_CHOICES];
};

/* Each tile in turn is the one that widens the front least, and of those the longest beside it.
 * Returns an estimate of the work, or TOO_WIDE. */
static int order_from(const struct region *region, int tile, uint8_t *order)
{
    int behind[DUEL_MAX_MOVES] = {0};
    uint8_t waiting[DUEL_MAX_MOVES] = {(uint8_t)tile};
    bool met[DUEL_MAX_MOVES] = {false};
    met[tile] = true;
    int work = 0;
    for (int done = 0, count = 1, width = 0; done < region->count; done++) {
        int best = 0;
        int widening = MAX_CHOICES + 1;
        for (int i = 0; i < count; i++) {
            int change = region->beside[waiting[i]].count - 2 * behind[waiting[i]];
            best = change < widening ? i : best;
            widening = smaller(widening, change);
        }
        tile = order[done] = waiting[best];
        memmove(&waiting[best], &waiting[best + 1], (size_t)(--count - best));
        for (int i = 0; i < region->beside[tile].count; i++) {
            uint8_t next = region->beside[tile].tiles[i];
            behind[next]++;
            if (!met[next]) {
                met[next] = true;
                waiting[count++] = next;
            }
        }
        width += widening;
        if (width > LANES) {
            return TOO_WIDE;
        }
        work += 1 << 3 * width / 2;
    }
    return work;
}

/* Tries each corner for a beginning. False if the front would be too wide from all of them. */
static bool choose_order(const struct region *region, uint8_t *order)
{
    int least = TOO_WIDE;
    for (int tile = 0; tile < region->count; tile++) {
        uint8_t tried[DUEL_MAX_MOVES];
        int work = region->beside[tile].count <= 2 ? order_from(region, tile, tried) : TOO_WIDE;
        if (work < least) {
            least = work;
            memcpy(order, tried, (size_t)region->count);
        }
    }
    return least < TOO_WIDE;
}

static void assign_lanes(const struct region *region, const uint8_t *order, struct stage *stages)
{
    struct stage *stage_of[DUEL_MAX_MOVES];
    for (int i = 0; i < region->count; i++) {
        stages[i] = (struct stage){.tile = order[i]};
        stage_of[order[i]] = &stages[i];
    }
    unsigned free_lanes = ~1U;
    for (struct stage *stage = stages; stage < stages + region->count; stage++) {
        for (int i = 0; i < stage->ins; i++) {
            free_lanes |= 1U << stage->in[i];
        }
        for (int i = 0; i < region->beside[stage->tile].count; i++) {
            struct stage *later = stage_of[region->beside[stage->tile].tiles[i]];
            if (later > stage) {
                int lane = __builtin_ctz(free_lanes);
                assert(lane <= LANES);
                free_lanes ^= 1U << lane;
                stage->out[stage->outs++] = later->in[later->ins++] = (uint8_t)lane;
            }
        }
    }
}

/* ---- Patterns ----
 *
 * Four bits for each lane: 0 if no piece crosses there, and else the lane of the piece's other end,
 * or its own if that is an end of the path. Lane 0's bits say that the last tile has been chosen.
 */

enum { PATH_END = 0, LAST_IS_CHOSEN = 1 };

struct layer {
    int count;
    struct way {
        uint64_t pattern;
        int left_out;
    } ways[MOST_PATTERNS];
};

struct sweep {
    struct layer layers[2], *next;
    int places[2 * MOST_PATTERNS]; /* a hash table of `next`: each place holds an index plus 1 */
    int place_bits;
    int swept, longest;
};

static void add_way(struct sweep *sweep, struct way way)
{
    struct layer *layer = sweep->next;
    size_t place = way.pattern * 0x9E3779B97F4A7C15U >> (64 - sweep->place_bits);
    for (; sweep->places[place]; place = (place + 1) % ((size_t)1 << sweep->place_bits)) {
        struct way *known = &layer->ways[sweep->places[place] - 1];
        /* NOLINTNEXTLINE(clang-analyzer-core.Undefined*): only ways that are set have a place */
        if (known->pattern == way.pattern) {
            known->left_out = smaller(known->left_out, way.left_out);
            return;
        }
    }
    if (layer->count < MOST_PATTERNS) {
        layer->ways[layer->count++] = way;
        sweep->places[place] = layer->count;
    }
}

static uint64_t with_lane(uint64_t pattern, int lane, int other_end)
{
    uint64_t value = (uint64_t)(other_end == PATH_END ? lane : other_end);
    return lane == PATH_END ? pattern : (pattern & ~((uint64_t)15 << 4 * lane)) | value << 4 * lane;
}

/* The tile makes one piece with these two ends. If both end the path, there must be no other. */
static void join(struct sweep *sweep, struct way way, int one, int other)
{
    if (one != PATH_END || other != PATH_END) {
        way.pattern = with_lane(with_lane(way.pattern, one, other), other, one);
        add_way(sweep, way);
    } else if (way.pattern == LAST_IS_CHOSEN) {
        sweep->longest = larger(sweep->longest, sweep->swept - way.left_out);
    }
}

/* Every way to give the tile the two ends that it must have, of which it has `count` so far. */
static void link_tile(struct sweep *sweep, const struct stage *stage, struct way way, int ends[2],
                      int count, int first_out)
{
    if (count == 2) {
        join(sweep, way, ends[0], ends[1]);
        return;
    }
    for (int i = first_out; i < stage->outs; i++) {
        ends[count] = stage->out[i];
        link_tile(sweep, stage, way, ends, count + 1, i + 1);
    }
    if (count == 1 && stage->tile != 0 && !(way.pattern & LAST_IS_CHOSEN)) {
        way.pattern |= LAST_IS_CHOSEN;
        join(sweep, way, ends[0], PATH_END);
    }
}

static void pass_tile(struct sweep *sweep, const struct stage *stage, struct way way, int to_spare)
{
    int ends[1 + MAX_CHOICES] = {PATH_END};
    int count = stage->tile == 0;
    for (int i = 0; i < stage->ins; i++) {
        int lane = stage->in[i];
        int other_end = (int)(way.pattern >> 4 * lane & 15);
        if (other_end && count > 0 && ends[count - 1] == lane) {
            return; /* it would close a ring */
        }
        ends[count] = other_end == lane ? PATH_END : other_end;
        count += other_end != 0;
        way.pattern &= ~((uint64_t)15 << 4 * lane);
    }
    if (count == 0 && way.left_out < to_spare) {
        add_way(sweep, (struct way){way.pattern, way.left_out + 1});
    }
    if (count <= 2) {
        link_tile(sweep, stage, way, ends, count, 0);
    }
}

/* ---- The sweep ---- */

/* False if it gave up. */
static bool pass_tiles(struct worker *worker, struct sweep *sweep, const struct stage *stages,
                       int count, int need)
{
    sweep->layers[0].count = 1;
    sweep->layers[0].ways[0] = (struct way){0, 0};
    sweep->longest = 0;
    for (sweep->swept = 0; sweep->swept < count; sweep->swept++) {
        const struct layer *layer = &sweep->layers[sweep->swept % 2];
        sweep->next = &sweep->layers[1 - sweep->swept % 2];
        sweep->next->count = 0;
        /* A way has 11 successors at most, and the table must never be full. */
        int room = smaller(11 * layer->count + 1, MOST_PATTERNS);
        sweep->place_bits = 33 - __builtin_clz((unsigned)room) - (room == MOST_PATTERNS);
        memset(sweep->places, 0, sizeof(int) << sweep->place_bits);
        for (int i = 0; i < layer->count; i++) {
            pass_tile(sweep, &stages[sweep->swept], layer->ways[i], count - 1 - need);
            if (i % PATTERNS_A_POSITION == 0) {
                worker_visit(worker);
            }
        }
        if (worker->round_over || sweep->next->count == MOST_PATTERNS) {
            return false;
        }
    }
    return true;
}

struct range sweep_paths(struct worker *worker, const struct region *region, int need)
{
    assert(need > 0);
    uint8_t order[DUEL_MAX_MOVES];
    struct stage stages[DUEL_MAX_MOVES];
    struct range range = {0, DUEL_MAX_MOVES};
    struct sweep *sweep = choose_order(region, order) ? malloc(sizeof *sweep) : NULL;
    if (sweep) {
        assign_lanes(region, order, stages);
        if (pass_tiles(worker, sweep, stages, region->count, need)) {
            range = (struct range){sweep->longest, larger(sweep->longest, need - 1)};
        }
    }
    free(sweep);
    return range;
}
