/* The search for boards of up to 8x8, on any processor. */
#define WORDS 1
#define AVX2 0
#define KERNEL narrow_kernel
#include "games/duel/search/kernels/kernel_per_layout.h"
