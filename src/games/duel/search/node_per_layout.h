/* A position in the search's tree, and the moves that lead on from it. */
#ifndef MALPAN_GAMES_DUEL_SEARCH_NODE_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_NODE_PER_LAYOUT_H

#include "games/duel/search/board_per_layout.h"

/* Tiles that neither player can reach are left out, so that more positions share a key. */
struct node {
    struct territories parts; /* the mover's first */
    struct key key;
    struct range range; /* what is proved of the mover's score */
    int mover, other;
    bool apart; /* no tile is within reach of both */
};

static inline void node_set(struct node *node, struct board board)
{
    assert(board.mover != board.other);
    node->parts = divide(board.tiles, only(board.mover), only(board.other));
    assert(!any(node->parts.first & node->parts.second));
    node->key = key_of(node->parts.first | node->parts.second, board.mover, board.other);
    node->range = ANY_SCORE;
    node->mover = board.mover;
    node->other = board.other;
    node->apart = !any(frontier(node->parts, board.other));
}

static inline struct board node_board(const struct node *node)
{
    return (struct board){node->parts.first | node->parts.second, node->mover, node->other};
}

static inline struct board board_after(struct board board, int to)
{
    assert(any(steps_from(board.tiles, board.mover) & only(to)));
    return (struct board){board.tiles ^ only(to), board.other, to};
}

#endif
