/*
 * The search of landgrab. A hurries, mostly by walling itself in, so games are short and the
 * questions are asked from the shortest length up. A target is positive just when A is to move.
 */
#ifndef MALPAN_GAMES_DUEL_SEARCH_LANDGRAB_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_LANDGRAB_PER_LAYOUT_H

#include "games/duel/search/node_per_layout.h"
#include "games/duel/search/paths_per_layout.h"

/* Can the player on `cell`, moving first, be stuck within `steps` steps whatever the other does?
 * It keeps to `dry` tiles, ahead of a flood that spreads from `front` as in seal_per_layout.h, so
 * nobody can get in its way. The other player only ever removes tiles, which cannot set it free. */
static bool traps_itself(struct worker *worker, bits tiles, bits dry, bits front, int cell,
                         int steps)
{
    if (!any(steps_from(tiles, cell))) {
        return true;
    }
    if (steps <= 0 || !worker_visit(worker)) {
        return false;
    }
    for (bits choices = steps_from(dry, cell); any(choices);) {
        int to = take_cell(&choices);
        bits wave = around(front) & (dry ^ only(to));
        if (traps_itself(worker, tiles ^ only(to), dry ^ only(to) ^ wave, wave, to, steps - 1)) {
            return true;
        }
    }
    return false;
}

/* With A to move: what can be told of its score without trying B's moves. If the two are apart,
 * the flood never comes, and that is everything. */
static inline struct range landgrab_bounds(struct worker *worker, const struct node *node,
                                           int target)
{
    struct board board = node_board(node);
    int moves = score_length(target);
    if (!(worker->without & WITHOUT_SEALING) &&
        traps_itself(worker, board.tiles, board.tiles, only(board.other), board.mover, moves / 2)) {
        return (struct range){win_in(moves / 2 * 2), WIN};
    }
    if (!node->apart || worker->stopped ||
        (worker->without & (WITHOUT_SEALING | WITHOUT_SEPARATION))) {
        return ANY_SCORE;
    }
    struct range steps = path_test(worker, node->parts.second, board.other, (moves + 1) / 2);
    return (struct range){win_in(2 * steps.high + 1),
                          win_in(smaller(2 * steps.low + 1, moves / 2 * 2 + 2))};
}

static struct range landgrab_test(struct worker *worker, struct board board, int target);

/* A makes for tight corners, and B for the most room. */
static inline struct range landgrab_moves(struct worker *worker, struct board board, int target)
{
    struct move_order order = {0};
    for (bits steps = steps_from(board.tiles, board.mover); any(steps);) {
        int to = take_cell(&steps);
        order_add(&order, to,
                  target > 0 ? -count(steps_from(board.tiles, to))
                             : count(reach(board.tiles ^ only(to), only(to))));
    }
    struct range best = exactly(-WIN);
    for (int i = 0; i < order.count; i++) {
        struct board after = board_after(board, order.items[i]);
        best = range_best(best, range_before(landgrab_test(worker, after, target_after(target))));
        if (best.low >= target) {
            return (struct range){best.low, WIN};
        }
    }
    return best;
}

/* Proves a range that lies wholly at or above `target`, or wholly below it. */
static struct range landgrab_test(struct worker *worker, struct board board, int target)
{
    if (!any(steps_from(board.tiles, board.mover))) {
        return exactly(target > 0 ? win_in(0) : lose_in(0));
    }
    struct range range = target > 0 ? (struct range){win_in(DUEL_MAX_MOVES), win_in(1)}
                                    : (struct range){lose_in(1), lose_in(DUEL_MAX_MOVES)};
    if (range_decides(range, target) || !worker_visit(worker)) {
        return range;
    }
    uint64_t since = worker->positions;
    struct node node;
    node_set(&node, board);
    table_look_up(worker->table, &node.key, &range);
    if (target > 0 && !range_decides(range, target)) {
        range = range_meet(range, landgrab_bounds(worker, &node, target));
    }
    if (!range_decides(range, target)) {
        range = range_meet(range, landgrab_moves(worker, node_board(&node), target));
    }
    worker_store(worker, &node.key, range, since);
    assert(range_decides(range, target) || worker->stopped);
    return range;
}

#endif
