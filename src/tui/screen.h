/* The two screens of `malpan play`. Each needs an open terminal, and lasts until the user quits. */
#ifndef MALPAN_TUI_SCREEN_H
#define MALPAN_TUI_SCREEN_H

#include "core/history.h"

/* Steps through a game that plays itself. The history may stop short of the game's end, at
 * HISTORY_MAX_MOVES. */
malpan_status screen_watch(const struct history *history);

/* Plays a two-player game with the user as `side`. A time limit applies to each search. */
malpan_status screen_match(const malpan_position *start, int side, const malpan_options *options);

#endif
