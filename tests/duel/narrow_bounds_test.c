/* The bounds, on the narrow layout of bits. */
#define WORDS 1
#define AVX2 0
#include "duel/bounds_per_layout.h"
