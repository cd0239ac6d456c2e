/*
 * Proves a result of platforms before the players are apart, without trying the rival's moves.
 *
 * The rival is replaced by a flood, which spreads one step in every direction at each of its
 * turns. A runner who seals off a region while stepping only on dry tiles has found a path that no
 * real rival can get in the way of, since wherever a rival could be, the flood is too. And the
 * real rival can walk only where the flood has been. So a race between the runner in its region
 * and the rival in the flooded one is the best that the rival can hope for.
 *
 *     . . . . . .        . . R ~ ~ ~
 *     . . R . . V   ->   . . # ~ ~ V       the runner R seals off the left side
 *     . . # . . .        . . # ~ ~ ~
 *
 * Failure proves nothing, so the attempt may give up whenever it likes.
 */
#ifndef MALPAN_GAMES_DUEL_SEARCH_SEAL_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_SEAL_PER_LAYOUT_H

#include "games/duel/search/node_per_layout.h"
#include "games/duel/search/race_per_layout.h"

enum { SEAL_BUDGET = 24, MENDING_BUDGET = 6 };

struct seal {
    struct worker *worker;
    int rival;  /* its cell */
    int target; /* the score that the rival must be kept below */
    int budget; /* how many more positions to try */
    /* What a certificate needs of a seal that worked: the runner's cells, and the race after them.
     */
    uint8_t trail[DUEL_MAX_MOVES];
    struct walker flood, runner;
};

/* The runner's progress, with the flood to move. */
struct seal_state {
    struct territories parts; /* the dry tiles: first those of the flood, then the runner's */
    bits front;               /* where the flood has just arrived */
    bits flooded;
    int cell, walked;
    int last_jump; /* the last turn at which the rival could step onto the runner; 0 if none */
};

/* How many steps the runner would have to spare if it kept its whole territory. It can gain no
 * more than that, because it cannot block the flood's shortest way to any other tile. */
static inline int seal_slack(const struct seal *seal, const struct seal_state *state)
{
    int own = state->walked + dead_end_bound(state->parts.second, state->cell);
    bits flooded = state->flooded | state->parts.first;
    int quota = defender_quota(seal->target);
    return seal->target > 0 ? own - smaller(quota, count(flooded))
                            : smaller(quota - 1, own) - dead_end_bound(flooded, seal->rival);
}

/* For each cell, what the runner's last seal through it added to get the next one; or 0. */
static inline int8_t *last_ways(struct worker *worker, int target)
{
    return worker->seal_ways[target > 0];
}

static inline int jump_after(const struct seal_state *state, bits wave)
{
    return any(wave & only(state->cell)) ? state->walked + 1 : state->last_jump;
}

/* A rival who steps onto the runner's tile makes one move more than its own tiles allow. */
static inline int sealed_score(struct seal *seal, const struct seal_state *state, int last_jump)
{
    struct worker *worker = seal->worker;
    seal->flood = walker_at(worker, state->flooded | state->parts.first, seal->rival, 0);
    seal->flood.steps = range_best(seal->flood.steps, exactly(last_jump));
    seal->runner = walker_at(worker, state->parts.second, state->cell, state->walked);
    return race_test(worker, &seal->flood, &seal->runner, seal->target).high;
}

/* Returns an upper bound on the rival's score: one below the target, or else a useless one. */
static int seal_search(struct seal *seal, const struct seal_state *state)
{
    seal->trail[state->walked] = (uint8_t)state->cell;
    bits wave = around(state->front);
    int last_jump = jump_after(state, wave);
    if (!any(frontier(state->parts, state->cell))) {
        return sealed_score(seal, state, last_jump);
    }
    int unhindered = race_score(DUEL_MAX_MOVES, state->walked);
    if (unhindered < seal->target || seal->budget-- <= 0 || !worker_visit(seal->worker)) {
        seal->runner =
            (struct walker){NO_CELLS, state->cell, state->walked, exactly(state->walked)};
        return unhindered;
    }
    bits front = wave & state->parts.first;
    bits dry = (state->parts.first | state->parts.second) ^ front;
    struct seal_state states[MAX_CHOICES];
    struct move_order order = {0};
    struct divisions after;
    divide_after(dry, front, steps_from(dry, state->cell), &after);
    int as_before = state->cell + last_ways(seal->worker, seal->target)[state->cell];
    for (int i = 0; i < after.count; i++) {
        int to = after.cells[i];
        states[i] = (struct seal_state){after.parts[i],    front,    state->flooded | front, to,
                                        state->walked + 1, last_jump};
        int slack = seal_slack(seal, &states[i]);
        if (slack >= 0) {
            int gaps = count(frontier(after.parts[i], to));
            order_add(&order, i,
                      4 * slack - gaps - 6 * count(steps_from(dry, to)) + 6 * (to == as_before));
        }
    }
    int score = unhindered;
    for (int i = 0; i < order.count && score >= seal->target; i++) {
        score = seal_search(seal, &states[order.items[i]]);
    }
    return score;
}

/* Searches on from `state`, and notes the way if it leads to a seal. */
static inline int seal_finish(struct seal *seal, const struct seal_state *state, int budget)
{
    seal->budget = budget;
    bool may_work = seal_slack(seal, state) >= 0 || !any(frontier(state->parts, state->cell));
    int bound = may_work ? seal_search(seal, state) : WIN;
    int8_t *ways = last_ways(seal->worker, seal->target);
    for (int i = 0; bound < seal->target && i <= seal->runner.walked; i++) {
        const uint8_t *at = &seal->trail[i];
        ways[*at] = (int8_t)(i < seal->runner.walked ? at[1] - at[0] : 0);
    }
    return bound;
}

static inline struct seal_state seal_begin(struct seal *seal, struct worker *worker,
                                           struct board board, int target)
{
    seal->worker = worker;
    seal->rival = board.mover;
    seal->target = target;
    return (struct seal_state){.front = only(board.mover), .cell = board.other};
}

/* An upper bound on the mover's score, from the other player's attempt to seal. */
static inline int seal_bound(struct seal *seal, struct worker *worker, const struct node *node,
                             int target)
{
    struct seal_state state = seal_begin(seal, worker, node_board(node), target);
    state.parts = node->parts;
    return seal_finish(seal, &state, SEAL_BUDGET);
}

/* The same, but the runner follows its last seal for as far as that is dry, which takes no search.
 * What answered one of the rival's moves mostly answers the others. */
static inline int last_seal_bound(struct seal *seal, struct worker *worker, struct board board,
                                  int target)
{
    struct seal_state state = seal_begin(seal, worker, board, target);
    bits dry = board.tiles;
    for (;;) {
        bits wave = around(state.front);
        int to = state.cell + last_ways(worker, target)[state.cell];
        if (!any(dry & ~wave & only(to))) {
            break;
        }
        state.last_jump = jump_after(&state, wave);
        seal->trail[state.walked++] = (uint8_t)state.cell;
        state.cell = to;
        state.front = wave & dry;
        state.flooded |= state.front;
        dry ^= state.front | only(to);
    }
    state.parts = divide(dry, state.front, state.cell);
    return seal_finish(seal, &state, MENDING_BUDGET);
}

#endif
