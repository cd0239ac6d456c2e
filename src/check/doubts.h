/* A browser is no judge: it is slower, its stack is shallow, and its compiler and libraries are
 * others. A failure that any of this could have caused is not held against the program. */
#ifndef MALPAN_CHECK_DOUBTS_H
#define MALPAN_CHECK_DOUBTS_H

#include "check/state.h"

/* Makes the verdict VERDICT_UNSURE, with only the notes that say why, or else takes those away. */
void weigh_doubts(const struct checker *checker, struct check_report *report);

#endif
