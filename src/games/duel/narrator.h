/* platforms and landgrab in words. */
#ifndef MALPAN_GAMES_DUEL_NARRATOR_H
#define MALPAN_GAMES_DUEL_NARRATOR_H

#include "core/game.h"

extern const struct narrator duel_narrator;

#endif
