/* Many mutants of a C or C++ solution as one program, since a compiler takes far longer to start
 * and to read the headers than to compile a mutant. */
#ifndef MALPAN_LANGUAGES_C_MUTANTS_H
#define MALPAN_LANGUAGES_C_MUTANTS_H

#include "languages/build.h"

enum build_status build_c_mutants(struct build *build);

#endif
