/* An input as lines of words, to be written out again with some of them changed. */
#ifndef MALPAN_CHECK_REDUCE_SHEET_H
#define MALPAN_CHECK_REDUCE_SHEET_H

#include "base/text.h"

struct word {
    uint32_t start, size;
    bool is_number; /* a whole one, as a program would print it */
    int64_t value;

    /* What is to become of it. */
    bool is_deleted;
    int64_t new_value;
    uint32_t cut_first, cut_end; /* of its letters */
};

struct sheet_line {
    uint32_t start, end;  /* the second is after its line break */
    uint32_t first, size; /* of its words */
    bool is_deleted;
};

/* Start from {0}. The text must outlast it. */
struct sheet {
    const char *text;
    size_t size;
    struct word *words;
    struct sheet_line *lines;
    uint32_t word_count, line_count;
};

/* False when memory runs out. The brackets and commas of a function's lists part words too. */
bool sheet_read(struct sheet *sheet, const char *text);

static inline struct word *word_at(const struct sheet *sheet, uint32_t line, uint32_t place)
{
    return &sheet->words[sheet->lines[line].first + place];
}

/* Is it a number from `least` to `most`? */
static inline bool is_between(const struct word *word, int64_t least, int64_t most)
{
    return word->is_number && word->value >= least && word->value <= most;
}

/* Adds the text with the changes, and takes them back. */
void sheet_write(struct sheet *sheet, struct text *out);

void sheet_free(struct sheet *sheet);

#endif
