/* The forms that a two-player input takes. Each reader returns false if the scanner has failed. */
#ifndef MALPAN_GAMES_DUEL_FORMS_H
#define MALPAN_GAMES_DUEL_FORMS_H

#include "games/duel/draft.h"

/* For a line that begins as a picture or a grid might: does it lead on to lists? */
bool at_lists(struct scanner *scanner);

bool read_lists(struct scanner *scanner, struct draft *draft);
bool read_grid(struct scanner *scanner, struct draft *draft);
/* `columns` is how many were numbered on the line that ends at the cursor, or 0. */
bool read_picture(struct scanner *scanner, struct draft *draft, int columns);

#endif
