/* A position in the search's tree, and the moves that lead on from it. */
#ifndef MALPAN_GAMES_DUEL_SEARCH_NODE_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_NODE_PER_LAYOUT_H

#include "games/duel/search/territory_per_layout.h"

/* Tiles that neither player can reach are left out, so that more positions share a key. */
struct node {
    struct territories parts; /* the mover's first */
    bits had;                 /* the mover's territory before the last move, if that is known */
    struct key key;
    struct range range; /* what is proved of the mover's score */
    int mover, other;
    bool apart; /* no tile is within reach of both */
};

static inline struct territories territories_of(struct board board)
{
    return divide(board.tiles, only(board.mover), board.other);
}

/* All but the key, which each game makes in its own way. */
static inline void node_set(struct node *node, struct board board, struct territories parts)
{
    assert(board.mover != board.other && !any(parts.first & parts.second));
    node->parts = parts;
    node->had = NO_CELLS;
    node->range = ANY_SCORE;
    node->mover = board.mover;
    node->other = board.other;
    node->apart = !any(frontier(parts, board.other));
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
