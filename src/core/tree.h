/*
 * The minimax tree of a two-player game. A node holds no position: whoever walks the tree makes
 * the legal moves on one, and takes them back.
 */
#ifndef MALPAN_CORE_TREE_H
#define MALPAN_CORE_TREE_H

#include <limits.h>

#include "core/game.h"

enum { WHOLE_TREE = INT_MAX };

struct tree {
    struct analysis analysis;
    /* What follows each move, or NULL where the tree is cut. The end of a game is never cut off. */
    struct tree *after[MAX_CHOICES];
    /* Proved only at the node where a mistake first goes wrong, with what it makes of that node. */
    malpan_result mistaken;
};

/* The greatest depth at which the tree has at most so many moves, or WHOLE_TREE if all of it does.
 * This takes no search. The position is left as it was, here and below. */
int tree_depth_within(malpan_position *position, int most_moves);

/* Solves every position that is less than `depth` moves away, within one time limit. If it is
 * stopped, the tree holds what was proved until then. Call tree_free whatever is returned. */
malpan_status tree_make(struct tree **tree, malpan_position *position,
                        const malpan_options *options, int depth);

void tree_free(struct tree *tree);

#endif
