/*
 * A newgame played for speed, a turn at a time, with no record of its moves. It does what
 * newgame_move does, on a state packed so that most moves are two look-ups and three stores.
 */
#ifndef MALPAN_NEWGAME_RUN_H
#define MALPAN_NEWGAME_RUN_H

#include "newgame/rules.h"

/* A pose is a cell and a direction: 4 * cell + direction - 1.
 *
 * A pile is a stack in one word, 16 bits a piece, with the bottom piece lowest. Pieces count from
 * 1 there, so an empty cell is 0.
 *
 *      63       48 47       32 31       16 15        0
 *     |     0     |    top    |  middle   |  bottom   |
 */
struct run {
    const malpan_position *start;
    int64_t turn;          /* how many turns have been begun */
    uint64_t *piles;       /* for each cell */
    uint32_t *poses;       /* for each piece */
    uint32_t *steps;       /* for each pose, what newgame_step said of it, or 0 until it is asked */
    uint64_t *noted_piles; /* for each piece, the pile it was in at run_note */
    uint32_t *noted_poses;
};

/* `start` must outlast the run. Call run_free whatever is returned. */
malpan_status run_begin(struct run *run, const malpan_position *start);
void run_free(struct run *run);

/* Notes the position, for run_until to know it again. */
void run_note(struct run *run);

/* Plays until turn `last` is over, or less: until the game ends, or until a turn leaves the
 * position as it was last noted. */
enum run_stop { RUN_GOES_ON, RUN_ENDED, RUN_REPEATED };
enum run_stop run_until(struct run *run, int64_t last);

bool runs_agree(const struct run *left, const struct run *right);

#endif
