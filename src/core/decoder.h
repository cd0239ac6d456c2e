/*
 * Turns bytes, as editors, shells and web pages leave them, into clean UTF-8: every line ends in
 * '\n', every kind of blank but the tab is ' ', and nothing is left that could upset a terminal.
 * One character stays one character, so columns can be counted afterwards.
 */
#ifndef MALPAN_CORE_DECODER_H
#define MALPAN_CORE_DECODER_H

#include "base/utf8.h"
#include "core/encoding.h"

/* Start from {0}. */
struct decoder {
    enum encoding encoding;
    bool begun;        /* a character has been seen, so a byte order mark would be late */
    bool after_return; /* a '\n' now would be the second half of a line end */
};

/* Adds the text of `bytes` to `out`, and returns how many it used, as encoding_read does. */
size_t decode(struct decoder *decoder, const char *bytes, size_t size, bool last, struct text *out);

#endif
