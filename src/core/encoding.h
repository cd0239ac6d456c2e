/* The encodings that malpan reads: UTF-8, UTF-16, and the CP949 of Korean Windows. */
#ifndef MALPAN_CORE_ENCODING_H
#define MALPAN_CORE_ENCODING_H

#include "base/text.h"

/* A stream's is unknown until it has given two bytes. */
enum encoding { ENCODING_UNKNOWN, ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG };

/* Of a file that begins with these bytes. CP949 counts as ENCODING_UTF8. */
enum encoding encoding_of(const char *bytes, size_t size);

/* Adds the next piece of a stream to `out` as UTF-8, and returns how many bytes it used. Unless
 * they are the `last`, that may leave a few, which begin a character: pass them again with what
 * follows. Files may be joined in a stream, so CP949 is read wherever the bytes are not UTF-8. What
 * is neither becomes U+FFFD. */
size_t encoding_read(enum encoding *encoding, const char *bytes, size_t size, bool last,
                     struct text *out);

/* Puts a whole file, in one encoding, into an empty text as UTF-8, and changes no character. A byte
 * that belongs to none of the encodings becomes a question mark. */
void encoding_to_utf8(const char *bytes, size_t size, struct text *out);

/* The same for a file of lines, which then has LF line ends, no byte order mark, and a question
 * mark for any NUL. */
void encoding_to_lines(const char *bytes, size_t size, struct text *out);

#endif
