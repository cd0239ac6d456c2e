/* Reading and writing the characters of UTF-8. */
#ifndef MALPAN_BASE_UTF8_H
#define MALPAN_BASE_UTF8_H

#include <stdint.h>

#include "base/text.h"

enum { REPLACEMENT_CHARACTER = 0xfffd };

struct character {
    uint32_t code; /* REPLACEMENT_CHARACTER unless it is valid */
    size_t size;   /* in bytes; 1 unless it is valid */
    bool valid;
    bool cut_off; /* the bytes at hand end where more could make it valid */
};

/* The character that the bytes begin with. There must be at least one. */
struct character utf8_read(const char *bytes, size_t size);

/* How many of the bytes, from the first, are whole and valid characters. */
size_t utf8_valid_size(const char *bytes, size_t size);

void utf8_add(uint32_t code, struct text *out);

/* Every byte of a character but the first looks like this. */
static inline bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* The most of the string's `size` bytes, up to `most`, that ends between two characters. */
size_t utf8_fit(const char *string, size_t size, size_t most);

#endif
