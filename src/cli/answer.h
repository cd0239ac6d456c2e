/* The line that `solve` prints for one input. */
#ifndef MALPAN_CLI_ANSWER_H
#define MALPAN_CLI_ANSWER_H

#include "core/game.h"

/* A search that was stopped gets its bounds in JSON, and otherwise no line at all. */
void add_answer(const malpan_game *game, malpan_status status, const malpan_result *result,
                bool as_json, struct text *out);

#endif
