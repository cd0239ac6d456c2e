/* The bounds, on the narrow layout of bits. */
#define WIDE 0
#define AVX2 0
#include "duel/bounds_per_layout.h"
