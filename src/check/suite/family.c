/* The families of games, as the suite sees them. */
#include "check/suite/family.h"

#include <assert.h>

#include "duel/rules.h"
#include "newgame/rules.h"

/* ---- newgame1 and newgame2 ---- */

/* On a sparse board the pieces seldom meet, and the answer is -1 whatever the rules. */
static struct recipe newgame_lively(bool roomy, struct random *random)
{
    struct recipe recipe = ANY_RECIPE;
    recipe.rows = random_between(random, NEWGAME_CONTEST_MIN_SIDE,
                                 roomy ? NEWGAME_CONTEST_MAX_SIDE : NEWGAME_CONTEST_MIN_SIDE);
    recipe.pieces = roomy ? random_between(random, 8, NEWGAME_CONTEST_MAX_PIECES)
                          : random_between(random, NEWGAME_CONTEST_MIN_PIECES, 8);
    recipe.red = random_between(random, 15, 55);
    recipe.blue = random_between(random, 0, roomy ? 20 : 35);
    return recipe;
}

static const char *newgame_rule_out(const malpan_game *game, struct recipe recipe, int64_t answer,
                                    int64_t max_turns)
{
    (void)game;
    if (answer == -1) {
        return NULL;
    }
    if (answer < 1) {
        return N_("An answer is the number of a turn, from 1, or -1.");
    }
    if (answer > max_turns) {
        return N_("That is past the last turn; --max-turns allows more turns.");
    }
    if (recipe.rows == 1 || (recipe.pieces != ANY && recipe.pieces < ENDING_HEIGHT)) {
        return N_("Fewer than four pieces never end the game.");
    }
    return recipe.blue == 100 ? N_("Nothing moves on a board that is all blue.") : NULL;
}

const struct family newgame_family = {
    .generator = &newgame_generator,
    .max_side = NEWGAME_MAX_SIDE,
    .max_pieces = NEWGAME_MAX_PIECES,
    .square = true,
    .first_ground = GROUND_WHITE,
    .last_ground = GROUND_BLUE,
    .plain_ground = GROUND_WHITE,
    .lively = newgame_lively,
    .design = newgame_design,
    .rule_out = newgame_rule_out,
};

/* ---- platforms and landgrab ---- */

/* The roomy ones stop short of a nearly full 5x5, which takes a plain search long. */
static struct recipe duel_lively(bool roomy, struct random *random)
{
    struct recipe recipe = ANY_RECIPE;
    recipe.rows = roomy ? random_between(random, 3, 5) : random_between(random, 2, 4);
    recipe.columns = roomy ? random_between(random, 3, 5) : random_between(random, 2, 4);
    int least_holes = recipe.rows * recipe.columns > 20 ? 15 : 0;
    recipe.holes = random_between(random, least_holes, roomy ? 30 : 50);
    return recipe;
}

static const char *duel_rule_out(const malpan_game *game, struct recipe recipe, int64_t answer,
                                 int64_t max_turns)
{
    (void)max_turns;
    if (answer < 0) {
        return N_("An answer is a number of moves, so it is never negative.");
    }
    int rows = recipe.rows == ANY ? DUEL_CONTEST_MAX_SIDE : recipe.rows;
    int columns = recipe.columns == ANY ? DUEL_CONTEST_MAX_SIDE : recipe.columns;
    int tiles = recipe.holes == 100 && rows * columns > 2 ? 2 : rows * columns;
    /* Each move uses up a tile. The last mover is left with one, and so is an opponent who cannot
     * share it. */
    int most = tiles - (game->two_player->may_share_tile ? 1 : 2);
    return answer > most
               ? N_("The board has too few tiles for so many moves; --size allows a larger one.")
               : NULL;
}

const struct family duel_family = {
    .generator = &duel_generator,
    .max_side = DUEL_MAX_SIDE,
    .first_ground = GROUND_TILE,
    .last_ground = GROUND_NONE,
    .plain_ground = GROUND_NONE,
    .lively = duel_lively,
    .design = duel_design,
    .rule_out = duel_rule_out,
};

/* ---- Either ---- */

const struct family *family_of(const malpan_game *game)
{
    static const struct family *const families[] = {&newgame_family, &duel_family};
    size_t index = 0;
    while (index + 1 < COUNT_OF(families) && families[index]->generator != game->generator) {
        index++;
    }
    assert(families[index]->generator == game->generator);
    return families[index];
}

malpan_position *draw_lively(const malpan_game *game, bool roomy, struct random *random)
{
    struct recipe recipe = family_of(game)->lively(roomy, random);
    return game->generator->draw(game, recipe, random);
}
