/*
 * The search of landgrab. A hurries, mostly by walling itself in, so games are short and the
 * questions are asked from the shortest length up. A target is positive just when A is to move.
 */
#ifndef MALPAN_GAMES_DUEL_SEARCH_LANDGRAB_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_LANDGRAB_PER_LAYOUT_H

#include <stdlib.h>

#include "games/duel/search/paths_per_layout.h"
#include "games/duel/search/turns_per_layout.h"

enum { LANDGRAB_ALLOWANCE = 1 << 12 };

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

/* No game lasts longer. Each step changes colour, so four moves use two tiles of each, and the game
 * ends when a colour that is due has run out. */
static inline int most_moves(struct board board)
{
    bits first_due = board.tiles & ~colour_of(board.mover);
    int first = count(first_due);
    int second = count(board.tiles ^ first_due);
    bool alike = any(colour_of(board.mover) & only(board.other));
    return alike ? smaller(first + first / 2 * 2, second + second / 2 * 2 + 2)
                 : smaller(2 * first + first % 2, 2 * second + 1 - second % 2);
}

static inline void landgrab_set(struct node *node, struct board board, bool a_moves)
{
    node_set(node, board, territories_of(board));
    board = node_board(node);
    /* From another start, A may be to move on the same board. So B's key has its own tile too. */
    node->key =
        key_of(a_moves ? board.tiles : board.tiles | only(board.mover), board.mover, board.other);
    int least = any(steps_from(board.tiles, board.mover));
    int most = least ? most_moves(board) : 0;
    node->range = a_moves ? (struct range){win_in(most), win_in(least)}
                          : (struct range){lose_in(least), lose_in(most)};
}

static node_test landgrab_test;

/* How good B's step looks. B prolongs the game by keeping beside A, which leaves A no room to turn
 * in on itself. A step that is known to last comes first. */
static inline int shadowing(const struct node *child)
{
    int rows = abs(child->other / SIDE - child->mover / SIDE);
    int columns = abs(child->other % SIDE - child->mover % SIDE);
    return -4 * child->range.high - rows - columns;
}

/* A makes for tight corners. */
static inline struct range landgrab_moves(struct worker *worker, struct board board, int target)
{
    struct children children;
    struct move_order order = {0};
    children.count = 0;
    for (bits steps = steps_from(board.tiles, board.mover); any(steps); children.count++) {
        int to = take_cell(&steps);
        struct node *child = &children.nodes[children.count];
        landgrab_set(child, board_after(board, to), target < 0);
        table_look_up(worker->table, &child->key, &child->range);
        order_add(&order, children.count,
                  target > 0 ? -count(steps_from(board.tiles, to)) : shadowing(child));
    }
    if (!range_decides(children_range(&children), target)) {
        try_moves(worker, landgrab_test, LANDGRAB_ALLOWANCE, &children, &order,
                  target_after(target), 0);
    }
    return children_range(&children);
}

static void landgrab_test(struct worker *worker, struct node *node, int target, int depth)
{
    (void)depth;
    if (range_decides(node->range, target) || !worker_visit(worker)) {
        return;
    }
    uint64_t since = worker->positions;
    if (worker->is_parallel) {
        table_mark_busy(worker->table, &node->key);
    }
    if (target > 0) {
        node->range = range_meet(node->range, landgrab_bounds(worker, node, target));
    }
    if (!range_decides(node->range, target)) {
        node->range = range_meet(node->range, landgrab_moves(worker, node_board(node), target));
    }
    worker_store(worker, &node->key, node->range, since);
    assert(range_decides(node->range, target) || worker->stopped);
}

static inline struct range landgrab_root(struct worker *worker, struct board board, int target)
{
    struct node root;
    landgrab_set(&root, board, target > 0);
    table_look_up(worker->table, &root.key, &root.range);
    landgrab_test(worker, &root, target, 0);
    return root.range;
}

#endif
