/* The bounds, on the wide layout of bits. */
#define WIDE 1
#define AVX2 0
#include "duel/bounds_per_layout.h"
