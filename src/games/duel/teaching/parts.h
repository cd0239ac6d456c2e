/* What teaching.c puts into its table. See struct teaching. */
#ifndef MALPAN_GAMES_DUEL_TEACHING_PARTS_H
#define MALPAN_GAMES_DUEL_TEACHING_PARTS_H

#include "teaching/mistakes.h"

extern const struct mistake duel_mistakes[];
extern const quirk_set duel_alternatives[];
extern const char *const duel_traits[];

uint64_t duel_traits_of(const malpan_position *position);
void duel_design(struct design *design);
int64_t duel_mistaken_answer(const malpan_position *position, quirk_set quirks);
malpan_status duel_mistaken_history(struct history *history, const struct history *right,
                                    quirk_set quirks);
bool duel_mistaken_value(const malpan_position *position, quirk_set quirks, malpan_result *value);

#endif
