/* C and C++ cannot look at a function's types when they run, so the call is written for each. */
#ifndef MALPAN_LANGUAGES_C_CALL_H
#define MALPAN_LANGUAGES_C_CALL_H

#include "languages/build.h"

/* Writes malpan_call.inc for harness/malpan_call.c. If no solution in build->source has enough
 * parameters, that does not compile. False as for build_write. */
bool write_call(struct build *build);

/* C's form of a parameter, for struct declaration_form. */
const char *array_with_sizes(struct type type, bool is_parameter);

#endif
