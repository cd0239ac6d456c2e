/* Results, positions and moves as JSON, which is never translated. A function that takes a `name`
 * writes one value, as those of base/json.h do. The others add members to an open object. */
#ifndef MALPAN_VIEW_JSON_H
#define MALPAN_VIEW_JSON_H

#include "base/json.h"
#include "core/game.h"

/* [row, column], in the input's own coordinates. */
void json_cell(struct text *out, const char *name, const malpan_game *game, struct cell cell);

/* {"board", "pieces"} */
void json_position(struct text *out, const char *name, const malpan_position *position);

void json_add_move(struct text *out, const struct narrator *narrator, const malpan_move *move);

/* The length as the member `key`, or null and "bounds"; "winner" and "cycle" where they apply. */
void json_add_outcome(struct text *out, const char *key, const malpan_game *game,
                      const malpan_result *result);

/* "to", "best", and the outcome as "length". */
void json_add_choice(struct text *out, const malpan_game *game, const struct rated_move *choice);

/* For the pages: "outcome" in words, and "winner", which is empty if there is none. */
void json_add_outcome_in_words(struct text *out, const malpan_game *game,
                               const malpan_result *result, translator words);

/* "game", and the outcome as "answer". */
void json_add_result(struct text *out, const malpan_game *game, const malpan_result *result);

/* "stopped", with the reason, unless the status is MALPAN_OK. */
void json_add_stop(struct text *out, malpan_status status);

#endif
