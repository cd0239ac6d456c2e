/*
 * A newgame played for speed, a turn at a time, with no record of its moves. It does what
 * newgame_move does, on a state packed so that most moves are four loads and three stores.
 */
#ifndef MALPAN_GAMES_NEWGAME_RUN_H
#define MALPAN_GAMES_NEWGAME_RUN_H

#include "games/newgame/rules.h"

/* Cells are numbered row by row on a board with a blue border, which stands for the edge.
 *
 * A pose is a cell and a direction: 4 * cell + direction - 1.
 *
 * A pile is a stack in one word, 16 bits a piece, with the top piece lowest. Pieces count from 1
 * there, so an empty cell is 0.
 *
 *      63       48 47       32 31       16 15        0
 *     |     0     |  bottom   |  middle   |    top    |
 */
struct run {
    int piece_count;
    bool only_bottom_moves;
    int64_t turn;    /* how many turns have been begun */
    uint64_t *piles; /* for each cell */
    uint32_t *poses; /* for each piece, from index 1 */
    uint32_t *steps; /* for each pose, the pose that a move leads to */
    uint8_t *ground;
    struct notes *notes;
};

/* Call run_free whatever is returned. */
malpan_status run_begin(struct run *run, const malpan_position *start);
void run_free(struct run *run);

/* Notes the position, for run_until to know it again. Only the latest few notes are kept. */
enum { RUN_NOTES_KEPT = 32 };
void run_note(struct run *run);

/* Plays until turn `last` is over, or less: until the game ends, or until a turn leaves a noted
 * position. Then *cycle is the number of turns since that note. */
enum run_stop { RUN_GOES_ON, RUN_ENDED, RUN_REPEATED };
enum run_stop run_until(struct run *run, int64_t last, int64_t *cycle);

bool runs_agree(const struct run *left, const struct run *right);

#endif
