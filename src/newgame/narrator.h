/* The newgames in words. */
#ifndef MALPAN_NEWGAME_NARRATOR_H
#define MALPAN_NEWGAME_NARRATOR_H

#include "core/game.h"

extern const struct narrator newgame_narrator;

#endif
