/*
 * A newgame's board as malpan prints it:
 *
 *          1     2
 *       1  . 1>  R       . white   R red   B blue
 *       2  B     . 2^    a piece's number, and the way that it faces
 */
#ifndef MALPAN_GAMES_NEWGAME_READ_PRINTED_H
#define MALPAN_GAMES_NEWGAME_READ_PRINTED_H

#include "core/position.h"
#include "core/scanner.h"

/* Begins after the numbers of `side` columns. If the scanner has failed, what is returned is only
 * good to free. */
malpan_position *read_printed_board(const malpan_game *game, struct scanner *scanner, int side);

#endif
