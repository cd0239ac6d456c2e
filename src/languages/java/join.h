/* Several Java files as one source. struct joining says what each does. */
#ifndef MALPAN_LANGUAGES_JAVA_JOIN_H
#define MALPAN_LANGUAGES_JAVA_JOIN_H

#include "syntax/source.h"

bool java_uses(const struct source *file, const struct source *other);
void java_join(const struct source *const *files, size_t count, struct text *out);

#endif
