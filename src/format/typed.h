/* Text as people type and paste it. */
#ifndef MALPAN_FORMAT_TYPED_H
#define MALPAN_FORMAT_TYPED_H

#include "base/text.h"

/* What plain_character gives for a character that cannot be seen. */
enum { INVISIBLE = 0xfeff };

/* Reads one character. Any blank is a space, and a full-width, curly or mathematical form of an
 * ASCII character is that character. At the string's end it gives 0, and stays there. */
uint32_t plain_character(const char **at);

/* The digit that is raised in ⁹, or -1. */
int raised_digit(uint32_t code);

/* Both are from 1, and a column is a character. */
struct position {
    int line, column;
    const char *line_start;
};
struct position position_in(const char *text, const char *at);

static inline bool is_digit(uint32_t code)
{
    return code >= '0' && code <= '9';
}

static inline bool is_letter(uint32_t code)
{
    return (code | 0x20) >= 'a' && (code | 0x20) <= 'z';
}

static inline bool is_hangul(uint32_t code)
{
    return code >= 0xac00 && code <= 0xd7a3;
}

#endif
