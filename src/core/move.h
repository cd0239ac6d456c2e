/*
 * A move, recorded as the changes that it makes. The rules write it; a view applies it or takes
 * it back without knowing any of them.
 */
#ifndef MALPAN_CORE_MOVE_H
#define MALPAN_CORE_MOVE_H

#include "core/position.h"

/* The true rules move three pieces at most. Mistaken ones may move all ten of a contest input. */
enum { MOVE_MAX_CHANGES = 10 };

struct change {
    int16_t piece;
    struct piece before, after;
};

struct malpan_move {
    const malpan_game *game;
    int64_t turn; /* from 1; in a two-player game, the move's number */
    int piece;    /* from 0 */
    struct cell from, to;
    bool vanishes;  /* the tile at `from` is gone afterwards */
    unsigned facts; /* the game's own flags, from which it words the move */
    /* The mover first, then what it carries from the bottom up; none if the piece is skipped. */
    int change_count;
    struct change changes[MOVE_MAX_CHANGES];
};

void move_apply(malpan_position *position, const malpan_move *move);
void move_undo(malpan_position *position, const malpan_move *move);

/* Sees each move of a game with the position after it, and returns false to stop the game. */
typedef bool (*move_visitor)(const malpan_move *move, const malpan_position *after, void *user);

#endif
