#include "games/games.h"

#include <string.h>

#define GAME(name) &name##_game,
const malpan_game *const all_games[] = {
#include GAME_LIST
    NULL};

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
