/* What a spreadsheet such as Excel makes of a CSV file's cells, and how it saves them again. */
#ifndef MALPAN_VIEW_CLASS_SPREADSHEET_H
#define MALPAN_VIEW_CLASS_SPREADSHEET_H

#include "base/text.h"

/* Adds a quoted cell. Unless it `is_number`, it is shown as the text that it is, and never as a
 * formula, a date or a number written otherwise. */
void spreadsheet_add_cell(const char *cell, bool is_number, struct text *out);

/* Reads cell after cell of text with LF line ends. Start from {text, separator}, and free the cell.
 */
struct spreadsheet_reader {
    const char *rest;
    char separator;
    struct text cell;
    const char *start, *end; /* of that cell in the text, with its quotes */
    size_t row, column;      /* from 0 */
    char parting;            /* the separator or the line feed after it */
    bool is_unclosed;        /* its quotes are */
};

bool spreadsheet_next_cell(struct spreadsheet_reader *reader);

/* Adds the cell and its place to a hash. Nothing that a spreadsheet changes by merely saving the
 * file counts: quotes, empty cells, and the zeros at the end of a decimal. */
uint64_t spreadsheet_hash_cell(uint64_t hash, const struct spreadsheet_reader *reader);

#endif
