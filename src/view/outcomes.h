/* Outcomes drawn on the board of a two-player game, and the same as JSON. */
#ifndef MALPAN_VIEW_OUTCOMES_H
#define MALPAN_VIEW_OUTCOMES_H

#include "view/json.h"

/* The board with each legal move's outcome on its cell. All must be proved. */
void analysis_draw(const malpan_position *position, const struct analysis *analysis,
                   translator words, bool colour, struct text *out);

/* A line for each legal move, with its outcome or the bounds on it. */
void analysis_list(const malpan_position *position, const struct analysis *analysis,
                   translator words, struct text *out);

/* Adds the result and "moves" to an open object. */
void json_add_analysis(struct text *out, const malpan_game *game, const struct analysis *analysis);

/* An outcome that is not proved is drawn as a question mark. */
void starts_draw(const malpan_position *position, const struct start_outcome *map, translator words,
                 bool colour, struct text *out);

/* Adds "starts" to an open object. */
void json_add_starts(struct text *out, const malpan_position *position,
                     const struct start_outcome *map);

#endif
