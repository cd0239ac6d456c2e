/* The list of games. */
#include <string.h>

#include "duel/rules.h"
#include "newgame/rules.h"

const malpan_game *const all_games[] = {
    &newgame1_game, &newgame2_game, &platforms_game, &landgrab_game, NULL,
};

const malpan_game *malpan_game_find(const char *name)
{
    for (const malpan_game *const *game = all_games; name && *game; game++) {
        if (strcmp(name, (*game)->name) == 0 ||
            ((*game)->number && strcmp(name, (*game)->number) == 0)) {
            return *game;
        }
    }
    return NULL;
}

const char *malpan_game_name(const malpan_game *game)
{
    return game->name;
}
