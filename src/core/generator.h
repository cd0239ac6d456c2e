/* How a game makes inputs of its own. */
#ifndef MALPAN_CORE_GENERATOR_H
#define MALPAN_CORE_GENERATOR_H

#include "base/random.h"
#include "core/position.h"

/* What an input should be like. Whatever is left at ANY is drawn afresh for each input, within
 * the contest's limits. A game ignores what it does not have. */
enum { ANY = -1 };
struct game_recipe {
    int rows, columns; /* a square board goes by `rows` */
    int pieces;
    int red, blue, holes; /* percentages of the cells */
};

#define ANY_RECIPE ((struct game_recipe){ANY, ANY, ANY, ANY, ANY, ANY})

enum { RECIPE_PIECES = 1, RECIPE_COLOURS = 2, RECIPE_HOLES = 4 };

struct generator {
    /* The recipe must leave room for the pieces. NULL when memory runs out. */
    malpan_position *(*draw)(const malpan_game *game, struct game_recipe recipe,
                             struct random *random);
    unsigned takes; /* the parts of a recipe that it obeys, besides the size */
};

#endif
