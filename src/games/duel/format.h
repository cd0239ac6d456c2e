/* A two-player position as text: reading it, writing it, and the contest's limits on it. */
#ifndef MALPAN_GAMES_DUEL_FORMAT_H
#define MALPAN_GAMES_DUEL_FORMAT_H

#include "games/duel/rules.h"

malpan_position *duel_read(const malpan_game *game, struct scanner *scanner);
void duel_write(const malpan_position *position, struct text *out);
/* As numbers alone: the size, the rows, and each start. */
void duel_write_plain(const malpan_position *position, struct text *out);
bool duel_validate(const malpan_position *position, translator words, struct text *faults);

#endif
