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

static inline void platforms_set(struct node *node, struct board board)
{
    node_set(node, board);
    if (!any(node->parts.first)) {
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

/* All the buckets are asked for before any is read, so that the waits for memory overlap. */
static inline void children_make(struct worker *worker, struct board board, bits steps,
                                 struct children *children)
{
    for (children->count = 0; any(steps); children->count++) {
        struct node *child = &children->nodes[children->count];
        platforms_set(child, board_after(board, take_cell(&steps)));
        table_prefetch(worker->table, &child->key);
    }
    for (int i = 0; i < children->count; i++) {
        look_up_node(worker, &children->nodes[i]);
    }
}

/* Does the move to `child` begin a seal that keeps the opponent below `reply`? */
static inline bool try_seal(struct worker *worker, struct node *child, int reply)
{
    if (child->range.low < reply && !(worker->without & WITHOUT_SEALING)) {
        struct seal seal;
        int bound = seal_bound(&seal, worker, child, reply);
        child->range.high = bound < reply ? bound : child->range.high;
    }
    return child->range.high < reply;
}

static node_test platforms_test;

static inline struct range search_moves(struct worker *worker, struct board board, bits steps,
                                        int target, int depth, struct children *children)
{
    children_make(worker, board, steps, children);
    if (range_decides(children_range(children), target)) {
        return children_range(children);
    }
    struct move_order order = {0};
    for (int i = 0; i < children->count; i++) {
        order_add(&order, i, priority(&children->nodes[i]));
    }
    int reply = target_after(target);
    if (!try_seal(worker, &children->nodes[order.items[0]], reply)) {
        try_moves(worker, platforms_test, PLATFORMS_ALLOWANCE, children, &order, reply, depth);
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
    if (!range_decides(node->range, target)) {
        uint64_t since = worker->positions;
        if (worker->is_parallel) {
            table_mark_busy(worker->table, &node->key);
        }
        struct children children;
        node->range =
            range_meet(node->range, search_moves(worker, board, steps, target, depth, &children));
        worker_store(worker, &node->key, node->range, since);
    }
    assert(range_decides(node->range, target) || worker->stopped);
}

static inline struct range platforms_root(struct worker *worker, struct board board, int target)
{
    struct node root;
    platforms_set(&root, board);
    look_up_node(worker, &root);
    platforms_test(worker, &root, target, 0);
    return root.range;
}

#endif
