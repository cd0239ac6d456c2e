/*
 * A newgame played for speed, a turn at a time, with no record of its moves. It does what
 * newgame_move does, on a state packed so that most moves are four loads and three stores.
 */
#ifndef MALPAN_GAMES_NEWGAME_PACKED_H
#define MALPAN_GAMES_NEWGAME_PACKED_H

#include "games/newgame/rules.h"

/* Cells are numbered row by row on a board with a blue border, which stands for the edge.
 *
 * A pose is a cell and a direction: 4 * cell + direction - 1.
 *
 * A stack is one word, 16 bits a piece, with the top piece lowest. Pieces count from 1 there, so
 * an empty cell is 0.
 *
 *      63       48 47       32 31       16 15        0
 *     |     0     |  bottom   |  middle   |    top    |
 */
struct packed_game {
    int piece_count;
    bool only_bottom_moves;
    int64_t turn;     /* how many turns have been begun */
    uint64_t *stacks; /* for each cell */
    uint32_t *poses;  /* for each piece, from index 1 */
    uint32_t *steps;  /* for each pose, the pose that a move leads to */
    uint8_t *ground;
    struct snapshots *snapshots;
};

/* Call packed_free whatever is returned. */
malpan_status packed_begin(struct packed_game *game, const malpan_position *start);
void packed_free(struct packed_game *game);

/* Takes a snapshot of the position, for packed_until to know it again. Only the latest few
 * snapshots are kept. */
enum { SNAPSHOTS_KEPT = 32 };
void packed_snapshot(struct packed_game *game);

/* Plays until turn `last` is over, or less: until the game ends, or until a turn leaves the
 * position of a snapshot. Then *cycle is the number of turns since that snapshot. */
enum packed_stop { PACKED_GOES_ON, PACKED_ENDED, PACKED_REPEATED };
enum packed_stop packed_until(struct packed_game *game, int64_t last, int64_t *cycle);

bool packed_equal(const struct packed_game *left, const struct packed_game *right);

#endif
