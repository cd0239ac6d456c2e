/* The newgames in words. */
#ifndef MALPAN_GAMES_NEWGAME_NARRATOR_H
#define MALPAN_GAMES_NEWGAME_NARRATOR_H

#include "core/game.h"

extern const struct narrator newgame_narrator;

#endif
