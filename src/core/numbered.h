/*
 * The numbers round a board that malpan has printed, which count from the game's origin:
 *
 *          0  1  2
 *       0  .  .  .
 *       1  # [A] B
 */
#ifndef MALPAN_CORE_NUMBERED_H
#define MALPAN_CORE_NUMBERED_H

#include "core/scanner.h"

/* Steps over the line of the columns' numbers, and returns how many there are. Unless a numbered
 * row follows, it stays put and returns 0. */
int take_column_numbers(struct scanner *scanner, int origin);

/* From the end of a line: if the next is a numbered row, steps over its number and returns true.
 * It is a failure if that is not the number `expected`. */
bool take_row_number(struct scanner *scanner, int expected);

/* Steps over the [ that marks the last move, if it is there. Every input is a start, so this leaves
 * a warning with the scanner. */
bool take_last_move_mark(struct scanner *scanner);

#endif
