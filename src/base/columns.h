/* Laying out text by the columns that it takes on a terminal. Colour codes take none. */
#ifndef MALPAN_BASE_COLUMNS_H
#define MALPAN_BASE_COLUMNS_H

#include "base/text.h"

/* The width of `size` bytes of UTF-8. */
int columns_width(const char *string, size_t size);

/* How many bytes of the string fit in `width` columns. */
size_t columns_fit(const char *string, int width);

/* Adds the string, and then spaces up to `width`. */
void columns_pad(const char *string, int width, struct text *out);

/* Adds the paragraph, broken at spaces to end by column `width`, with a final newline. Each line
 * but the first gets `indent` spaces; the first is taken to start at that column already. */
void columns_wrap(const char *paragraph, int indent, int width, struct text *out);

/* The same with the first line indented too, for a text, which is then freed. */
void columns_take_paragraph(struct text *paragraph, int indent, int width, struct text *out);

/* The width of the widest line. */
int columns_widest(const char *lines);

/* Adds two blocks of lines next to each other, `gap` columns apart. */
void columns_side_by_side(const char *left, const char *right, int gap, struct text *out);

#endif
