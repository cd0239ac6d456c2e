/* The search of platforms: try moves until one is worth the target, or all are shown not to be. */
#ifndef MALPAN_GAMES_DUEL_SEARCH_PLATFORMS_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_PLATFORMS_PER_LAYOUT_H

#include "games/duel/search/priority_per_layout.h"
#include "games/duel/search/seal_per_layout.h"
#include "games/duel/search/symmetry_per_layout.h"
#include "games/duel/search/turns_per_layout.h"

/* Symmetry seldom survives the first few moves, and looking for it is not free. */
enum { SYMMETRIC_DEPTH = 8 };
enum { PLATFORMS_ALLOWANCE = 1 << 17 };

/* The score of a mover with no free tile beside it. Stepping onto the opponent wins if the
 * opponent is stuck too, and otherwise loses at once. With a free tile to go to, that step is never
 * the better one, so the search tries it nowhere else. */
static inline int cornered_score(struct board board)
{
    assert(!any(steps_from(board.tiles, board.mover)));
    if (!any(steps_from(only(board.other), board.mover))) {
        return lose_in(0);
    }
    return any(steps_from(board.tiles, board.other)) ? lose_in(2) : win_in(1);
}

static inline void platforms_set(struct node *node, struct board board, struct territories parts)
{
    node_set(node, board, parts);
    node->key = key_of(parts.first | parts.second, board.mover, board.other);
    if (!any(parts.first)) {
        node->range = exactly(cornered_score(board));
    }
}

static inline bool is_race(const struct worker *worker, const struct node *node)
{
    return node->apart && !(worker->without & WITHOUT_SEPARATION);
}

/* A race is settled from its two paths, and so is never stored. */
static inline void look_up_node(struct worker *worker, struct node *node)
{
    if (!is_race(worker, node)) {
        table_look_up(worker->table, &node->key, &node->range);
    }
}

/* The buckets are asked for first, so that they come from memory while the tiles are divided. */
static inline void children_make(struct worker *worker, const struct node *node, bits steps,
                                 struct children *children)
{
    struct board board = node_board(node);
    for (bits rest = steps; any(rest);) {
        struct board next = board_after(board, take_cell(&rest));
        struct key key = key_of(next.tiles, next.mover, next.other);
        table_prefetch(worker->table, &key);
    }
    struct divisions after;
    divide_after(board.tiles, only(board.other), steps, &after);
    children->count = after.count;
    for (int i = 0; i < after.count; i++) {
        platforms_set(&children->nodes[i], board_after(board, after.cells[i]), after.parts[i]);
        children->nodes[i].had = node->parts.second;
    }
}

/* The mover failed to seal a move ago, against a flood that covered all the opponent's moves. It
 * would fail again, unless the move that was made has left it some of `tiles` that it had not. */
static inline bool worth_sealing(const struct worker *worker, const struct node *node, bits tiles)
{
    return any(tiles & ~node->had) && !(worker->without & WITHOUT_SEALING);
}

/* Does the mover reach its target by the way of its last seal? */
static inline bool try_last_seal(struct worker *worker, struct node *node, int target)
{
    int reply = target_after(target);
    int to = node->mover + last_ways(worker, reply)[node->mover];
    if (holds(&node->parts.first, to) && worth_sealing(worker, node, node->parts.first)) {
        struct seal seal;
        int bound = last_seal_bound(&seal, worker, board_after(node_board(node), to), reply);
        node->range.low = bound < reply ? score_before(bound) : node->range.low;
    }
    return node->range.low >= target;
}

/* Does the move to `child` begin a seal that keeps the opponent below `reply`? */
static inline bool try_seal(struct worker *worker, const struct node *node, struct node *child,
                            int reply)
{
    if (!range_decides(child->range, reply) &&
        worth_sealing(worker, node, child->parts.second | only(child->other))) {
        struct seal seal;
        int bound = seal_bound(&seal, worker, child, reply);
        if (bound < reply) {
            child->range.high = bound;
            last_ways(worker, reply)[node->mover] = (int8_t)(child->other - node->mover);
        }
    }
    return child->range.high < reply;
}

static node_test platforms_test;

static inline struct range search_moves(struct worker *worker, const struct node *node, bits steps,
                                        int target, int depth, struct children *children)
{
    int reply = target_after(target);
    children_make(worker, node, steps, children);
    for (int i = 0; i < children->count; i++) {
        if (try_seal(worker, node, &children->nodes[i], reply)) {
            return children_range(children);
        }
    }
    for (int i = 0; i < children->count; i++) {
        look_up_node(worker, &children->nodes[i]);
    }
    if (range_decides(children_range(children), target)) {
        return children_range(children);
    }
    uint8_t *hint = hint_for(worker, node, target);
    struct move_order order = {0};
    for (int i = 0; i < children->count; i++) {
        order_add(&order, i, children->count > 1 ? priority(&children->nodes[i], *hint) : 0);
    }
    try_moves(worker, platforms_test, PLATFORMS_ALLOWANCE, children, &order, reply, depth);
    for (int i = 1; i < order.count; i++) {
        const struct node *child = &children->nodes[order.items[i]];
        *hint = child->range.high < reply ? (uint8_t)child->other : *hint;
    }
    return children_range(children);
}

static void platforms_test(struct worker *worker, struct node *node, int target, int depth)
{
    if (range_decides(node->range, target) || !worker_visit(worker)) {
        return;
    }
    if (is_race(worker, node)) {
        struct walker mover = walker_at(worker, node->parts.first, node->mover, 0);
        struct walker other = walker_at(worker, node->parts.second, node->other, 0);
        node->range = race_test(worker, &mover, &other, target);
        return;
    }
    struct board board = node_board(node);
    bits steps = steps_from(board.tiles, board.mover);
    if (depth < SYMMETRIC_DEPTH && !(worker->without & WITHOUT_SYMMETRY)) {
        if (loses_to_copying(board)) {
            node->range.high = smaller(node->range.high, lose_in(count(board.tiles)));
        }
        steps = distinct_steps(board);
    }
    if (!range_decides(node->range, target) && !try_last_seal(worker, node, target)) {
        uint64_t since = worker->positions;
        if (worker->is_parallel) {
            table_mark_busy(worker->table, &node->key);
        }
        struct children children;
        node->range =
            range_meet(node->range, search_moves(worker, node, steps, target, depth, &children));
        worker_store(worker, &node->key, node->range, since);
    }
    assert(range_decides(node->range, target) || worker->stopped);
}

static inline struct range platforms_root(struct worker *worker, struct board board, int target)
{
    struct node root;
    platforms_set(&root, board, territories_of(board));
    look_up_node(worker, &root);
    platforms_test(worker, &root, target, 0);
    return root.range;
}

#endif
