/* A guess ignores the game's aim: having more choices than the other player is seldom bad. */
#include "games/duel/guess.h"

#include "games/duel/rules.h"

enum { LOOK_AHEAD = 10, NO_CHOICE = -1000 };

/* The mover's choices less the other's, added up along the next `depth` moves, with each player
 * doing its best. If there is a move, the one to make is left in *best. */
static int mobility(malpan_position *position, int64_t turn, int depth, malpan_move *best)
{
    malpan_move moves[MAX_CHOICES];
    int count = duel_legal_moves(position, turn, moves);
    if (count == 0) {
        return NO_CHOICE * (depth + 1);
    }
    int most = 0;
    for (int i = 0; i < count && depth > 0; i++) {
        malpan_move reply;
        move_apply(position, &moves[i]);
        int score = -mobility(position, turn + 1, depth - 1, &reply);
        move_undo(position, &moves[i]);
        if (i == 0 || score > most) {
            most = score;
            *best = moves[i];
        }
    }
    return count + most;
}

malpan_move duel_guess(malpan_position *position, int64_t turn)
{
    malpan_move best = {0};
    mobility(position, turn, LOOK_AHEAD, &best);
    return best;
}
