/* The bounds, on the middle layout of bits. */
#define WORDS 2
#define AVX2 0
#include "duel/bounds_per_layout.h"
