/* The system's converter of encodings. */
#ifndef MALPAN_OS_ENCODING_H
#define MALPAN_OS_ENCODING_H

#include "base/text.h"

/* Adds the bytes as UTF-8. False if some were not of that encoding. */
bool os_convert(const char *encoding, const char *bytes, size_t size, struct text *out);

#endif
