/* The bounds, on the wide layout of bits. */
#define WORDS 4
#define AVX2 0
#include "duel/bounds_per_layout.h"
