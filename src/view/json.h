/* Results and moves as JSON, which is never translated. Every json_t returned belongs to the
 * caller, and is NULL when memory runs out. */
#ifndef MALPAN_VIEW_JSON_H
#define MALPAN_VIEW_JSON_H

#include <jansson.h>

#include "core/game.h"

/* [row, column], in the input's own coordinates. */
json_t *cell_json(const malpan_game *game, struct cell cell);

/* {"game", "answer", ...}. An answer that is not proved is null, with "bounds" beside it. */
json_t *result_json(const malpan_game *game, const malpan_result *result);

/* {"board", "pieces"} */
json_t *position_json(const malpan_position *position);

json_t *move_json(const struct narrator *narrator, const malpan_move *move);

/* Adds the value to `out` on one line, without a newline, and releases it. NULL fails the text. */
void json_to_text(json_t *value, struct text *out);

#endif
