/* The search for boards of up to 11x11, on x86-64 processors with AVX2. */
#include "games/duel/search/worker.h"

#if HAVE_AVX2_KERNELS
#include "games/duel/search/kernels/avx2_begin.h"
#define WORDS 2
#define AVX2 1
#define KERNEL middle_avx2_kernel
#include "games/duel/search/kernels/kernel_per_layout.h"
#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
