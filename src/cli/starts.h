/* Solving a two-player position for every start of B. */
#ifndef MALPAN_CLI_STARTS_H
#define MALPAN_CLI_STARTS_H

#include "view/outcomes.h"

/* Fills in `map`, which has room for every cell, and shows progress. If it is stopped, the starts
 * not solved keep their bounds. The time limit is for all of them. */
malpan_status solve_starts(const malpan_position *position, const malpan_options *options,
                           struct start_outcome *map);

#endif
