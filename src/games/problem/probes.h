/* The games' own ways to a finding. */
#ifndef MALPAN_GAMES_PROBLEM_PROBES_H
#define MALPAN_GAMES_PROBLEM_PROBES_H

#include "problem/extras.h"

extern const struct probe variables_probe, minimax_probe;

#endif
