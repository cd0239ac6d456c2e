/* A known mistake at work on a small game, with no program to check. */
#ifndef MALPAN_TEACHING_EXAMPLE_H
#define MALPAN_TEACHING_EXAMPLE_H

#include "teaching/explanation.h"

/* One that changes no answer by itself is shown with a second, which the diagnosis names after it.
 * Call explanation_free whatever is returned. */
malpan_status explain_mistake(struct explanation *explanation, const malpan_game *game,
                              const struct mistake *mistake);

#endif
