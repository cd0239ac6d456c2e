/* The encodings that malpan reads: UTF-8, UTF-16 and CP949. */
#ifndef MALPAN_CORE_ENCODING_H
#define MALPAN_CORE_ENCODING_H

#include "base/text.h"

/* Puts a whole file into an empty text as UTF-8, and changes no character. A byte that belongs to
 * none of the encodings becomes a question mark. */
void encoding_to_utf8(const char *bytes, size_t size, struct text *out);

#endif
