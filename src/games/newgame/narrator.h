/* The newgames in words. */
#ifndef MALPAN_GAMES_NEWGAME_NARRATOR_H
#define MALPAN_GAMES_NEWGAME_NARRATOR_H

#include "core/game.h"

extern const struct narrator newgame_narrator;

/* For each enum direction, to be translated. */
extern const char *const newgame_direction_names[];

struct cell_name {
    char text[sizeof "(-32768,-32768)"];
};

/* "(2,3)", counted from 1 as the input counts. */
struct cell_name newgame_name_cell(struct cell cell);

#endif
