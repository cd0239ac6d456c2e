/* platforms once the players are apart: each walks as far as it can, and the longer path wins. */
#ifndef MALPAN_GAMES_DUEL_SEARCH_RACE_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_RACE_PER_LAYOUT_H

#include "games/duel/search/paths_per_layout.h"

/* The mover's score if it can take `own` steps and the other player `rival`. With as many steps
 * the mover is stuck first. More steps never harm a player, so bounds on the two paths give bounds
 * on the score. */
static inline int race_score(int own, int rival)
{
    return own <= rival ? lose_in(2 * own) : win_in(2 * rival + 1);
}

/* Every target asks whether one player, the attacker, wins within so many moves. The attacker is
 * the mover if the target is positive. The defender foils it by taking this many steps. */
static inline int defender_quota(int target)
{
    return (score_length(target) + 1) / 2;
}

/* A player alone in its region. */
struct walker {
    bits tiles;
    int cell;
    int walked;         /* the steps that brought it to `cell` */
    struct range steps; /* how many it can take in all, those included */
};

static inline struct walker walker_at(const struct worker *worker, bits tiles, int cell, int walked)
{
    return (struct walker){
        tiles, cell, walked, {walked, walked + quick_bound(worker, tiles, cell)}};
}

/* Finds out whether it can take `need` steps, which its range must leave open. */
static inline void walker_test(struct worker *worker, struct walker *walker, int need)
{
    assert(!range_decides(walker->steps, need));
    struct range rest = path_test(worker, walker->tiles, walker->cell, need - walker->walked);
    walker->steps = range_meet(walker->steps, range_shift(rest, walker->walked));
    walker->steps.high = larger(walker->steps.high, walker->steps.low);
}

/* Longest paths are hard to find, so this asks only for those lengths that would settle it. */
static inline struct range race_test(struct worker *worker, struct walker *mover,
                                     struct walker *other, int target)
{
    assert(!any(mover->tiles & other->tiles));
    struct walker *attacker = target > 0 ? mover : other;
    struct walker *defender = target > 0 ? other : mover;
    int lead = target > 0; /* the attacker needs one more step if it moves first */
    for (;;) {
        struct range range = {race_score(mover->steps.low, other->steps.high),
                              race_score(mover->steps.high, other->steps.low)};
        if (range_decides(range, target) || worker->stopped) {
            return range;
        }
        int enough = smaller(defender_quota(target), attacker->steps.high - lead + 1);
        if (defender->steps.high >= enough) {
            walker_test(worker, defender, enough);
        } else {
            walker_test(worker, attacker, defender->steps.high + lead);
        }
    }
}

#endif
