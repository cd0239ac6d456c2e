/* Random newgame inputs. */
#include <stdlib.h>

#include "core/generator.h"
#include "games/newgame/rules.h"

enum { USUAL_MOST_RED = 50, USUAL_MOST_BLUE = 35 };

static int smaller(int left, int right)
{
    return left < right ? left : right;
}

/* Whatever is drawn leaves room for whatever was asked for. */
static struct game_recipe complete(struct game_recipe recipe, struct random *random)
{
    if (recipe.rows == ANY) {
        int least = NEWGAME_CONTEST_MIN_SIDE;
        while (least * least < recipe.pieces) {
            least++;
        }
        int most = least > NEWGAME_CONTEST_MAX_SIDE ? least : NEWGAME_CONTEST_MAX_SIDE;
        recipe.rows = random_between(random, least, most);
    }
    if (recipe.pieces == ANY) {
        int drawn = random_between(random, NEWGAME_CONTEST_MIN_PIECES, NEWGAME_CONTEST_MAX_PIECES);
        recipe.pieces = smaller(drawn, recipe.rows * recipe.rows);
    }
    if (recipe.red == ANY) {
        int room = recipe.blue == ANY ? 100 : 100 - recipe.blue;
        recipe.red = random_between(random, 0, smaller(USUAL_MOST_RED, room));
    }
    if (recipe.blue == ANY) {
        recipe.blue = random_between(random, 0, smaller(USUAL_MOST_BLUE, 100 - recipe.red));
    }
    return recipe;
}

static void paint(malpan_position *position, struct game_recipe recipe, struct random *random)
{
    for (int cell = 0; cell < position->rows * position->columns; cell++) {
        int lot = random_between(random, 0, 99);
        position->ground[cell] = lot < recipe.red                 ? GROUND_RED
                                 : lot < recipe.red + recipe.blue ? GROUND_BLUE
                                                                  : GROUND_WHITE;
    }
}

static bool place_pieces(malpan_position *position, struct random *random)
{
    int side = position->rows;
    bool *taken = calloc((size_t)side * (size_t)side, sizeof *taken);
    if (!taken) {
        return false;
    }
    for (int piece = 0; piece < position->piece_count; piece++) {
        int cell;
        do {
            cell = random_between(random, 0, side * side - 1);
        } while (taken[cell]);
        taken[cell] = true;
        position->pieces[piece].at = cell_at(cell / side, cell % side);
        position->pieces[piece].direction =
            (uint8_t)random_between(random, DIRECTION_RIGHT, DIRECTION_DOWN);
    }
    free(taken);
    return true;
}

static malpan_position *draw(const malpan_game *game, struct game_recipe recipe,
                             struct random *random)
{
    recipe = complete(recipe, random);
    malpan_position *position = position_new(game, recipe.rows, recipe.rows, recipe.pieces);
    if (!position || !place_pieces(position, random)) {
        malpan_position_free(position);
        return NULL;
    }
    paint(position, recipe, random);
    return position;
}

const struct generator newgame_generator = {draw, .takes = RECIPE_PIECES | RECIPE_COLOURS};
