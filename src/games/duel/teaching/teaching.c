/* How platforms and landgrab are taught. */
#include "games/duel/teaching/parts.h"

#include <string.h>

#include "base/embedded.h"
#include "games/duel/format.h"

extern const struct embedded_file duel_package[];

/* The large ones stop short of a nearly full 5x5, which takes a plain search long. */
static struct game_recipe eventful_recipe(bool large, struct random *random)
{
    struct game_recipe recipe = ANY_RECIPE;
    recipe.rows = large ? random_between(random, 3, 5) : random_between(random, 2, 4);
    recipe.columns = large ? random_between(random, 3, 5) : random_between(random, 2, 4);
    int least_holes = recipe.rows * recipe.columns > 20 ? 15 : 0;
    recipe.holes = random_between(random, least_holes, large ? 30 : 50);
    return recipe;
}

static const char *why_impossible(const malpan_game *game, struct game_recipe recipe,
                                  int64_t answer, int64_t max_turns)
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

static bool names_both_players(const char *source)
{
    return strstr(source, "aloc") && strstr(source, "bloc");
}

static const struct signature signature = {
    3,
    {{SCALAR_INT, .depth = 2}, {SCALAR_INT, .depth = 1}, {SCALAR_INT, .depth = 1}},
    .result.scalar = SCALAR_INT};

const struct teaching duel_teaching = {
    .signature = &signature,
    .parameters = "board, aloc, bloc",
    .write_plain = duel_write_plain,
    .package = duel_package,
    .least_seconds = 10,
    .mix_up = {names_both_players, "for-platforms",
               N_("This looks like a solution to platforms (92345). If it is, name that game "
                  "instead.")},
    .max_side = DUEL_MAX_SIDE,
    .first_ground = GROUND_TILE,
    .last_ground = GROUND_NONE,
    .plain_ground = GROUND_NONE,
    .eventful_recipe = eventful_recipe,
    .design = duel_design,
    .why_impossible = why_impossible,
    .traits = duel_traits,
    .traits_of = duel_traits_of,
    .mistakes = duel_mistakes,
    .alternatives = duel_alternatives,
    .mistaken_answer = duel_mistaken_answer,
    .mistaken_history = duel_mistaken_history,
    .mistaken_value = duel_mistaken_value,
};
