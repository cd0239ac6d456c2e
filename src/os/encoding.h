/* The system's converter of encodings. */
#ifndef MALPAN_OS_ENCODING_H
#define MALPAN_OS_ENCODING_H

#include "base/text.h"

/* Adds the bytes as UTF-8, up to the first that are no character of that encoding, and returns how
 * many it converted. */
size_t os_convert(const char *encoding, const char *bytes, size_t size, struct text *out);

#endif
