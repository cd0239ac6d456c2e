/* A board or a start, written as any common language writes a list. */
#ifndef MALPAN_GAMES_DUEL_LITERALS_H
#define MALPAN_GAMES_DUEL_LITERALS_H

#include "games/duel/draft.h"

/* Takes an opening bracket, and returns the one that will close it, or 0 if there is none. */
char take_opening(struct scanner *scanner);
/* After an item of a list: steps over a comma, if any, and says whether the list closes here. */
bool list_closes(struct scanner *scanner, char closing);

/* These return false if the scanner has failed. */
bool take_closing(struct scanner *scanner, char closing);
bool read_board_literal(struct scanner *scanner, struct draft *draft);
bool read_start_literal(struct scanner *scanner, struct draft *draft, int player);

#endif
