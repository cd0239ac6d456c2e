/* A newgame's input: reading it, writing it, and the contest's limits on it. */
#ifndef MALPAN_GAMES_NEWGAME_FORMAT_H
#define MALPAN_GAMES_NEWGAME_FORMAT_H

#include "core/game.h"

malpan_position *newgame_read(const malpan_game *game, struct scanner *scanner);
void newgame_write(const malpan_position *position, struct text *out);
bool newgame_validate(const malpan_position *position, translator words, struct text *faults);

#endif
