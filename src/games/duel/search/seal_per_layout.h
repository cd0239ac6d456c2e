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

enum { SEAL_BUDGET = 24 };

struct seal {
    struct worker *worker;
    int rival;  /* its cell */
    int target; /* the score that the rival must be kept below */
    int budget; /* how many more positions to try */
    /* What a certificate needs of a seal that worked: the runner's cells, and the race after them.
     */
    uint8_t trail[SEAL_BUDGET + 1];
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
    int rival = dead_end_bound(state->flooded | state->parts.first, seal->rival);
    int quota = defender_quota(seal->target);
    return seal->target > 0 ? own - smaller(quota, rival) : smaller(quota - 1, own) - rival;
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
    int last_jump = any(wave & only(state->cell)) ? state->walked + 1 : state->last_jump;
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
    for (bits steps = steps_from(dry, state->cell); any(steps);) {
        int to = take_cell(&steps);
        struct seal_state *next = &states[order.count];
        *next = (struct seal_state){divide(dry ^ only(to), front, only(to)),
                                    front,
                                    state->flooded | front,
                                    to,
                                    state->walked + 1,
                                    last_jump};
        int slack = seal_slack(seal, next);
        if (slack >= 0) {
            order_add(&order, order.count, 4 * slack - count(frontier(next->parts, to)));
        }
    }
    int score = unhindered;
    for (int i = 0; i < order.count && score >= seal->target; i++) {
        score = seal_search(seal, &states[order.items[i]]);
    }
    return score;
}

/* An upper bound on the mover's score, from the other player's attempt to seal. */
static inline int seal_bound(struct seal *seal, struct worker *worker, const struct node *node,
                             int target)
{
    seal->worker = worker;
    seal->rival = node->mover;
    seal->target = target;
    seal->budget = SEAL_BUDGET;
    struct seal_state state = {
        .parts = node->parts, .front = only(node->mover), .flooded = NO_CELLS, .cell = node->other};
    return node->apart || seal_slack(seal, &state) >= 0 ? seal_search(seal, &state) : WIN;
}

#endif
