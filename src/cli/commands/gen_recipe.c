/* The options of `malpan gen` that say what an input should be like. */
#include <string.h>

#include "cli/commands/gen.h"
#include "cli/flags.h"
#include "cli/messages.h"
#include "teaching/teaching.h"

const struct flag gen_size_flag = {"size", "N|RxC",
                                   N_("the board's side, or its rows and columns")};
const struct flag gen_pieces_flag = {"pieces", "K", N_("newgames: the number of pieces")};
const struct flag gen_red_flag = {"red", "PERCENT", N_("newgames: the chance that a cell is red")};
const struct flag gen_blue_flag = {"blue", "PERCENT",
                                   N_("newgames: the chance that a cell is blue")};
const struct flag gen_holes_flag = {"holes", "PERCENT",
                                    N_("two-player games: the chance that a cell has no tile")};
const struct flag gen_board_flag = {
    "board", "RxC", N_("two-player games: a board of this size, full unless --holes is given")};

static bool flags_suit_game(const struct call *call)
{
    static const struct {
        const struct flag *flag;
        unsigned part;
    } uses[] = {{&gen_pieces_flag, RECIPE_PIECES},
                {&gen_red_flag, RECIPE_COLOURS},
                {&gen_blue_flag, RECIPE_COLOURS},
                {&gen_holes_flag, RECIPE_HOLES},
                {&gen_board_flag, RECIPE_HOLES}};
    for (size_t i = 0; i < COUNT_OF(uses); i++) {
        if (flag_text(call, uses[i].flag) && !(call->game->generator->takes & uses[i].part)) {
            complain(_("--%s does not apply to %s"), uses[i].flag->name, call->game->name);
            return false;
        }
    }
    return true;
}

static bool read_int(const struct call *call, const struct flag *flag, int least, int most,
                     int *value)
{
    int64_t number = *value;
    bool good = flag_number(call, flag, least, most, &number);
    *value = (int)number;
    return good;
}

static bool read_shape(const struct call *call, const struct flag *flag, struct game_recipe *recipe)
{
    const char *text = flag_text(call, flag);
    int most = call->game->teaching->max_side;
    int sides[2] = {recipe->rows, recipe->columns};
    if (flag == &gen_size_flag && text && text[strspn(text, "-0123456789")] == '\0') {
        if (!read_int(call, flag, 1, most, &sides[0])) {
            return false;
        }
        sides[1] = sides[0];
    } else if (!flag_pair(call, flag, "xX", 1, most, sides)) {
        return false;
    }
    recipe->rows = sides[0];
    recipe->columns = sides[1];
    return true;
}

static bool can_be_drawn(const malpan_game *game, struct game_recipe recipe)
{
    bool sized = recipe.rows != ANY;
    if (game->is_square && recipe.rows != recipe.columns) {
        complain(_("a board of %s is square, so --size takes one number"), game->name);
    } else if (sized && recipe.pieces > recipe.rows * recipe.columns) {
        complain(_("%d pieces need a cell each, and the board has only %d"), recipe.pieces,
                 recipe.rows * recipe.columns);
    } else if (sized && recipe.rows * recipe.columns == 1 && game->two_player &&
               !game->two_player->may_share_tile) {
        complain(_("the players of %s need a tile each, and the board has only one"), game->name);
    } else if (recipe.red + recipe.blue > 100) {
        complain(_("--red and --blue add up to more than 100"));
    } else {
        return true;
    }
    return false;
}

bool gen_read_recipe(const struct call *call, struct game_recipe *recipe)
{
    *recipe = ANY_RECIPE;
    recipe->holes = flag_text(call, &gen_board_flag) ? 0 : ANY;
    return flags_suit_game(call) && flags_apart(call, &gen_size_flag, &gen_board_flag) &&
           read_shape(call, &gen_size_flag, recipe) && read_shape(call, &gen_board_flag, recipe) &&
           read_int(call, &gen_pieces_flag, 1, call->game->teaching->max_pieces, &recipe->pieces) &&
           read_int(call, &gen_red_flag, 0, 100, &recipe->red) &&
           read_int(call, &gen_blue_flag, 0, 100, &recipe->blue) &&
           read_int(call, &gen_holes_flag, 0, 100, &recipe->holes) &&
           can_be_drawn(call->game, *recipe);
}
