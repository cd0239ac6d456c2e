/* Other people's bytes, made fit to show: a file's name, or what a program printed. */
#ifndef MALPAN_BASE_VISIBLE_H
#define MALPAN_BASE_VISIBLE_H

#include "base/text.h"

/* Adds the bytes as UTF-8 in which nothing hides, and nothing can steer a terminal. A character
 * that is invisible or looks like one of ASCII's is spelt out, as in <U+2212>, and a byte that is
 * no character as in <0xB5>. Tabs and line ends stay. True if anything was spelt out. */
bool add_visible(const char *bytes, size_t size, struct text *out);

#endif
