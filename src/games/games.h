/* Every game, by its name in C and in a list. */
#ifndef MALPAN_GAMES_GAMES_H
#define MALPAN_GAMES_GAMES_H

#include "core/game.h"

/* The tests build a program with a longer list. */
#ifndef GAME_LIST
#define GAME_LIST "games/list.h"
#endif

#define GAME(name) extern const malpan_game name##_game;
#include GAME_LIST
#undef GAME

/* Ends with NULL. */
extern const malpan_game *const all_games[];

#endif
