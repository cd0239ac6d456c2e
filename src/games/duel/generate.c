/* Random inputs for platforms and landgrab. */
#include "core/generator.h"
#include "games/duel/rules.h"

enum { USUAL_MOST_HOLES = 35 };

/* The larger of two draws, since the smallest boards hold few games. */
static int draw_side(int least, struct random *random)
{
    int first = random_between(random, least, DUEL_CONTEST_MAX_SIDE);
    int second = random_between(random, least, DUEL_CONTEST_MAX_SIDE);
    return first > second ? first : second;
}

/* Players who may not share a tile need two of them. */
static struct game_recipe complete(struct game_recipe recipe, bool may_share, struct random *random)
{
    if (recipe.rows == ANY) {
        recipe.rows = draw_side(!may_share && recipe.columns == 1 ? 2 : 1, random);
    }
    if (recipe.columns == ANY) {
        recipe.columns = draw_side(!may_share && recipe.rows == 1 ? 2 : 1, random);
    }
    if (recipe.holes == ANY) {
        recipe.holes = random_between(random, 0, USUAL_MOST_HOLES);
    }
    return recipe;
}

static malpan_position *draw(const malpan_game *game, struct game_recipe recipe,
                             struct random *random)
{
    bool may_share = game->two_player->may_share_tile;
    recipe = complete(recipe, may_share, random);
    malpan_position *position = position_new(game, recipe.rows, recipe.columns, 2);
    if (!position) {
        return NULL;
    }
    int cells = recipe.rows * recipe.columns;
    for (int cell = 0; cell < cells; cell++) {
        position->ground[cell] = random_chance(random, recipe.holes) ? GROUND_NONE : GROUND_TILE;
    }
    int starts[2];
    starts[PLAYER_A] = random_between(random, 0, cells - 1);
    do {
        starts[PLAYER_B] = random_between(random, 0, cells - 1);
    } while (!may_share && starts[PLAYER_B] == starts[PLAYER_A]);
    for (int player = PLAYER_A; player <= PLAYER_B; player++) {
        int cell = starts[player];
        position->pieces[player].at = cell_at(cell / recipe.columns, cell % recipe.columns);
        position->ground[cell] = GROUND_TILE;
    }
    return position;
}

const struct generator duel_generator = {draw, .takes = RECIPE_HOLES};
