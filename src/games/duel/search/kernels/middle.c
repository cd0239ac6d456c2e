/* The search for boards of up to 11x11, on any processor. */
#define WORDS 2
#define AVX2 0
#define KERNEL middle_kernel
#include "games/duel/search/kernels/kernel_per_layout.h"
