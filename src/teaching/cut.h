/* The ways of cutting an input of any game down, numbered with the boldest first. */
#ifndef MALPAN_TEACHING_CUT_H
#define MALPAN_TEACHING_CUT_H

#include "core/game.h"

int cut_count(const malpan_position *position);

/* NULL if that cut does not apply, or memory runs out. What it gives need not be a legal start. */
malpan_position *cut_make(const malpan_position *position, int number);

#endif
