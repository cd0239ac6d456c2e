/* The search for boards of up to 16x16, on any processor. */
#define WORDS 4
#define AVX2 0
#define KERNEL wide_kernel
#include "games/duel/search/kernels/kernel_per_layout.h"
