/* The program's games, and the one line that a new game adds. */
#include "games/list.h"
GAME(rover)
