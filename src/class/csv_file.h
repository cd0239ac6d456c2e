/* A file of CSV however it was saved, and a copy of it in which only some cells differ. */
#ifndef MALPAN_CLASS_CSV_FILE_H
#define MALPAN_CLASS_CSV_FILE_H

#include "base/text.h"

/* Start from {0}, and put the file's bytes in. */
struct csv_file {
    struct text bytes;
    struct text text;
    char separator;
    struct csv_row {
        const char *start; /* in the text */
        size_t width;
    } * rows;
    size_t count;
    bool is_unclosed; /* the last row has a quotation that never ends */
};

/* Finds the rows as this separator parts them. It may be done again. False when memory runs out. */
bool csv_read(struct csv_file *sheet, char separator);
void csv_free(struct csv_file *sheet);

/* Puts the cell into `cell`, without blanks round it, and returns that. It is empty if there is
 * none.
 */
const char *csv_cell(const struct csv_file *sheet, size_t row, size_t column, struct text *cell);

struct csv_change {
    size_t row;
    char cell[32]; /* ASCII, with no quotation mark */
};

/* Adds the file's own bytes, but for these cells of one column, which are in the order of their
 * rows.
 */
void csv_write(const struct csv_file *sheet, size_t column, const struct csv_change *changes,
               size_t count, struct text *out);

#endif
