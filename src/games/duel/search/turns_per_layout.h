/* How the moves of a position take turns, and how threads share them, in both games. */
#ifndef MALPAN_GAMES_DUEL_SEARCH_TURNS_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_TURNS_PER_LAYOUT_H

#include "games/duel/search/node_per_layout.h"

#define UNLIMITED (UINT64_MAX / 2)

struct children {
    int count;
    struct node nodes[MAX_CHOICES];
};

/* Narrows the node's range until it is wholly at or above `target`, or wholly below it. */
typedef void node_test(struct worker *worker, struct node *node, int target, int depth);

/* The mover's range, from those of the positions that it can move to. */
static inline struct range children_range(const struct children *children)
{
    struct range range = exactly(-WIN);
    for (int i = 0; i < children->count; i++) {
        range = range_best(range, range_before(children->nodes[i].range));
    }
    return range;
}

/* Searches `child` for at most `allowance` positions. What it proves meanwhile stays in the table.
 */
static inline void try_move(struct worker *worker, node_test *test, struct node *child, int reply,
                            int depth, uint64_t allowance)
{
    uint64_t deadline = worker_allow(worker, allowance);
    test(worker, child, reply, depth + 1);
    worker_set_deadline(worker, deadline);
}

static inline int open_count(const struct children *children, int reply)
{
    int open = 0;
    for (int i = 0; i < children->count; i++) {
        open += !range_decides(children->nodes[i].range, reply);
    }
    return open;
}

/*
 * Searches the moves until one keeps the opponent below `reply`, or none can.
 *
 * A move that just fails can take far longer to refute than the right one takes to prove. So the
 * moves take turns: each gets half the allowance of the one before it, and each lap doubles them.
 * A search of fewer positions than `first_allowance` simply takes its moves one after another.
 *
 * All threads search the first move together, since it is most likely enough. They pass over any
 * other that is busy, unless nothing else is left.
 */
static inline void try_moves(struct worker *worker, node_test *test, uint64_t first_allowance,
                             struct children *children, const struct move_order *order, int reply,
                             int depth)
{
    uint64_t allowance = first_allowance;
    bool may_pass = true;
    while (open_count(children, reply) > 0 && !worker->stopped) {
        bool searched = false;
        int unfinished = 0;
        for (int i = 0; i < order->count && !worker->stopped; i++) {
            struct node *child = &children->nodes[order->items[i]];
            bool busy = worker->is_parallel && (i > 0 || allowance > first_allowance) &&
                        !range_decides(child->range, reply) &&
                        table_look_up(worker->table, &child->key, &child->range);
            if (!range_decides(child->range, reply) && !(busy && may_pass && i > 0)) {
                bool last = open_count(children, reply) == 1;
                try_move(worker, test, child, reply, depth,
                         last ? UNLIMITED : allowance >> unfinished);
                unfinished += !range_decides(child->range, reply);
                searched = true;
            }
            if (child->range.high < reply) {
                return;
            }
        }
        allowance *= unfinished ? 2 : 1;
        may_pass = searched;
    }
}

#endif
