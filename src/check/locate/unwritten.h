/* A function that has only been begun, as a template leaves it. No small edit can mend that. */
#ifndef MALPAN_CHECK_LOCATE_UNWRITTEN_H
#define MALPAN_CHECK_LOCATE_UNWRITTEN_H

#include "check/locate/spectrum.h"

/* The line of one that a failing case calls for its result, or 0. */
int find_unwritten(const struct spectrum *spectrum);

#endif
