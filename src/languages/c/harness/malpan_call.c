/*
 * Calls a C or C++ solution(...) on the case, and tells malpan what it returns. It does so once the
 * learner's globals are ready and before main, so a main of the learner's own never runs. Names
 * carry a prefix because they share a file with the learner's, whose macros may even change `int`.
 */
#ifndef MALPAN_MUTANTS /* which has this after each mutant, and calls one of them */
#include "malpan_call.h"

#include MALPAN_SOLUTION
#endif

#ifndef __cplusplus
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"
#endif

static malpan_int malpan_call(void)
{
#include "malpan_call.inc" /* which languages/c/call.c writes for the function's own signature */
    malpan_finish();
    return 0;
}

#if defined(__cplusplus) && !defined(MALPAN_MUTANTS)
static malpan_int malpan_called = malpan_call();
#elif !defined(MALPAN_MUTANTS)
__attribute__((constructor)) static void malpan_start(void)
{
    malpan_call();
}
#endif
