/* What a family of games supplies so that inputs can be designed, varied and searched for. */
#ifndef MALPAN_CHECK_SUITE_FAMILY_H
#define MALPAN_CHECK_SUITE_FAMILY_H

#include "check/suite/suite.h"
#include "core/generator.h"

struct family {
    const struct generator *generator; /* the games of a family share it */
    int max_side, max_pieces;          /* max_pieces is 0 if the number is fixed */
    bool square;
    /* The kinds of ground, and the one that an input is simpler for having more of. */
    enum ground first_ground, last_ground, plain_ground;

    /* A recipe for games in which much happens: tiny if `roomy` is false. */
    struct recipe (*lively)(bool roomy, struct random *random);
    /* Adds the designed cases, in any order. */
    malpan_status (*design)(struct suite *suite, const malpan_game *game);
    /* A sentence, to be translated, on why no input of this recipe has that answer; or NULL. */
    const char *(*rule_out)(const malpan_game *game, struct recipe recipe, int64_t answer,
                            int64_t max_turns);
};

extern const struct family newgame_family, duel_family;

const struct family *family_of(const malpan_game *game);

/* NULL when memory runs out. */
malpan_position *draw_lively(const malpan_game *game, bool roomy, struct random *random);

/* See struct family. */
malpan_status newgame_design(struct suite *suite, const malpan_game *game);
malpan_status duel_design(struct suite *suite, const malpan_game *game);

#endif
