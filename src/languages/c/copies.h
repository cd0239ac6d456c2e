/* Many edited copies of a C or C++ solution as one program, since a compiler takes far longer to
 * start and to read the headers than to compile a copy. */
#ifndef MALPAN_LANGUAGES_C_COPIES_H
#define MALPAN_LANGUAGES_C_COPIES_H

#include "languages/build.h"

/* See build_copies in struct language. */
enum build_status build_c_copies(struct build *build, const struct job *job);

#endif
