#include "games/games.h"

#include <string.h>

#define GAME(name) &name##_game,
const malpan_game *const all_games[] = {
#include GAME_LIST
    NULL};

/* Capitals, spaces, hyphens and underscores make no difference. `name` is in small letters. */
static bool is_spelling_of(const char *typed, const char *name)
{
    for (;; typed++, name++) {
        typed += strspn(typed, " -_");
        name += strspn(name, " -_");
        if ((*typed >= 'A' && *typed <= 'Z' ? *typed - 'A' + 'a' : *typed) != *name) {
            return false;
        }
        if (*name == '\0') {
            return true;
        }
    }
}

/* A title must be exact, since "newgame" is more likely a slip than the one titled New Game. */
static bool is_called(const malpan_game *game, const char *typed)
{
    bool called = is_spelling_of(typed, game->name) || strcmp(typed, game->title) == 0 ||
                  (game->number && strcmp(typed, game->number) == 0);
    for (const char *const *name = game->other_names; name && *name && !called; name++) {
        called = is_spelling_of(typed, *name);
    }
    return called;
}

const malpan_game *malpan_game_find(const char *name)
{
    for (const malpan_game *const *game = all_games; name && *game; game++) {
        if (is_called(*game, name)) {
            return *game;
        }
    }
    return NULL;
}

const char *malpan_game_name(const malpan_game *game)
{
    return game->name;
}
