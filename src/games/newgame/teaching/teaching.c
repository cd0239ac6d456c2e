/* How newgame1 and newgame2 are taught. */
#include "games/newgame/teaching/parts.h"

#include <string.h>

#include "base/embedded.h"
#include "games/newgame/rules.h"

extern const struct embedded_file newgame_package[];

/* On a sparse board the pieces seldom meet, and the answer is -1 whatever the rules. */
static struct game_recipe eventful_recipe(bool large, struct random *random)
{
    struct game_recipe recipe = ANY_RECIPE;
    recipe.rows = random_between(random, NEWGAME_CONTEST_MIN_SIDE,
                                 large ? NEWGAME_CONTEST_MAX_SIDE : NEWGAME_CONTEST_MIN_SIDE);
    recipe.pieces = large ? random_between(random, 8, NEWGAME_CONTEST_MAX_PIECES)
                          : random_between(random, NEWGAME_CONTEST_MIN_PIECES, 8);
    recipe.red = random_between(random, 15, 55);
    recipe.blue = random_between(random, 0, large ? 20 : 35);
    return recipe;
}

static const char *why_impossible(const malpan_game *game, struct game_recipe recipe,
                                  int64_t answer, int64_t max_turns)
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

static bool counts_to_turn_limit(const char *source)
{
    return strstr(source, "1000") || strstr(source, "1001");
}

const struct teaching newgame_teaching = {
    .package = newgame_package,
    .judge_seconds = 0.5,
    .mix_up = {counts_to_turn_limit, "for-newgame",
               N_("This looks like a solution to newgame1 (17780) or newgame2 (17837). If it is, "
                  "name that game instead.")},
    .constants = "4 1000 1001",
    .max_side = NEWGAME_MAX_SIDE,
    .max_pieces = NEWGAME_MAX_PIECES,
    .first_ground = GROUND_WHITE,
    .last_ground = GROUND_BLUE,
    .plain_ground = GROUND_WHITE,
    .eventful_recipe = eventful_recipe,
    .design = newgame_design,
    .why_impossible = why_impossible,
    .traits = newgame_traits,
    .traits_of = newgame_traits_of,
    .mistakes = newgame_mistakes,
    .alternatives = newgame_alternatives,
    .mistaken_answer = newgame_mistaken_answer,
    .mistaken_history = newgame_mistaken_history,
};
