/* Results and moves as JSON, which is never translated. Every json_t returned belongs to the
 * caller, and is NULL when memory runs out. */
#ifndef MALPAN_VIEW_JSON_H
#define MALPAN_VIEW_JSON_H

#include <jansson.h>

#include "core/game.h"

/* These take over both values, either of which may be NULL, and return the first with the second
 * added. So a whole tree is built without a check, and is NULL if any part was. */
json_t *with_member(json_t *object, const char *name, json_t *value);
json_t *with_item(json_t *array, json_t *value);

/* Adds the length under `name`, or null and "bounds"; and "winner" and "cycle" where they apply. */
json_t *with_outcome(json_t *object, const malpan_game *game, const char *name,
                     const malpan_result *result);
/* Adds "stopped", with the reason, unless the status is MALPAN_OK. */
json_t *with_stop(json_t *object, malpan_status status);

/* A string. The text is freed. */
json_t *sentence_json(struct text *sentence);

/* [row, column], in the input's own coordinates. */
json_t *cell_json(const malpan_game *game, struct cell cell);

/* {"game", "answer", ...}. An answer that is not proved is null, with "bounds" beside it. */
json_t *result_json(const malpan_game *game, const malpan_result *result);

/* {"board", "pieces"} */
json_t *position_json(const malpan_position *position);

json_t *move_json(const struct narrator *narrator, const malpan_move *move);

/* Adds the value to `out` on one line, without a newline, and releases it. NULL fails the text. */
void json_to_text(json_t *value, struct text *out);
/* The same for an object, without its braces. */
void members_to_text(json_t *object, struct text *out);

#endif
