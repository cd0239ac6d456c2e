/* What is wrong with an input, and where. */
#ifndef MALPAN_CORE_ERROR_H
#define MALPAN_CORE_ERROR_H

#include "base/text.h"
#include "malpan.h"

/* Both count from 1, and columns count characters. */
struct text_position {
    int64_t line, column;
};

struct malpan_error {
    struct text_position place;
    struct text message;
    struct text excerpt; /* the line, or the part of a long one around the fault */
    size_t caret;        /* how many bytes of the excerpt come before the fault */
};

/* Where one stands after reading `size` bytes of clean text from `place`. */
struct text_position place_after(struct text_position place, const char *text, size_t size);

/* Fills in all but the message, for a fault at `offset` in a text that begins at `start`. */
void error_locate(malpan_error *error, const struct text *text, struct text_position start,
                  size_t offset);

/* Releases what the error holds, but not the error itself. */
void error_clear(malpan_error *error);

#endif
