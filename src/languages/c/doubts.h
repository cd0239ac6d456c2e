/* Where clang for WebAssembly, with its libraries, differs from a judge's gcc. */
#ifndef MALPAN_LANGUAGES_C_DOUBTS_H
#define MALPAN_LANGUAGES_C_DOUBTS_H

#include "languages/language.h"

/* See `doubt` in struct failures. */
void doubt_c(const struct source *source, bool compiled, const char *errors, struct notes *notes);

#endif
