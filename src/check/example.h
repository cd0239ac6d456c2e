/* A known mistake at work on a small game, with no program to check. */
#ifndef MALPAN_CHECK_EXAMPLE_H
#define MALPAN_CHECK_EXAMPLE_H

#include "check/explain.h"

/* One that changes no answer by itself is shown with a second, which the diagnosis names after it.
 * Call explanation_free whatever is returned. */
malpan_status explain_mistake(struct explanation *explanation, const malpan_game *game,
                              const struct mistake *mistake);

#endif
