/* What teaching.c puts into its table. See struct teaching. */
#ifndef MALPAN_GAMES_NEWGAME_TEACHING_PARTS_H
#define MALPAN_GAMES_NEWGAME_TEACHING_PARTS_H

#include "teaching/mistakes.h"

extern const struct mistake newgame_mistakes[];
extern const quirk_set newgame_alternatives[];
extern const char *const newgame_traits[];

uint64_t newgame_traits_of(const malpan_position *position);
void newgame_design(struct design *design);
int64_t newgame_mistaken_answer(const malpan_position *position, quirk_set quirks);
malpan_status newgame_mistaken_history(struct history *history, const struct history *right,
                                       quirk_set quirks);

#endif
