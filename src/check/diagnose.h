/* Asks for further runs until one account of a program's output stands alone, or none does. */
#ifndef MALPAN_CHECK_DIAGNOSE_H
#define MALPAN_CHECK_DIAGNOSE_H

#include "check/candidates.h"

struct diagnoser {
    enum { TRY_DESIGNED, TRY_RIVALS, TRY_WITNESSES, DIAGNOSED } stage;
    struct diagnosis diagnosis; /* names nothing until the stage is DIAGNOSED */

    const malpan_game *game;
    const struct observations *observations;
    const struct suite *designed;
    size_t next_designed, batch_size;
    struct candidates candidates;
    struct diagnosis leader; /* the first candidate, when its tests began */
    size_t first_new;        /* the first observation that the leader had to foretell */
    struct random random;
};

/* Call diagnoser_free whatever is returned. */
malpan_status diagnoser_begin(struct diagnoser *diagnoser, const struct observations *observations,
                              const struct observation *failure, const struct suite *designed);

/* Takes in the new observations, and adds to `cases` those that must be observed before the next
 * call. There may be none, though the diagnosis is not over. */
malpan_status diagnoser_next(struct diagnoser *diagnoser, struct suite *cases);

/* Would a run with no answer on this position leave any candidate? */
bool diagnoser_allows_crash(const struct diagnoser *diagnoser, const malpan_position *position);

void diagnoser_free(struct diagnoser *diagnoser);

#endif
