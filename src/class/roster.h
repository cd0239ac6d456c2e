/* The list of a class that a teacher has: Moodle's grading worksheet, Canvas's gradebook, or a
 * sheet of their own. */
#ifndef MALPAN_CLASS_ROSTER_H
#define MALPAN_CLASS_ROSTER_H

#include "base/words.h"
#include "class/csv_file.h"

struct roster_entry {
    size_t row;
    struct text name, id; /* either may be empty */
    bool is_late;
    int64_t maximum;   /* in hundredths */
    char decimal_mark; /* that the sheet writes that with */
};

/* Start from {0}. */
struct roster {
    struct csv_file sheet;
    size_t mark_column;
    struct text mark_heading;
    struct roster_entry *entries;
    size_t count;
};

/* `column` is the heading of the marks, or NULL to find that. False, with a sentence in `trouble`.
 * Free it either way. */
bool roster_read(struct roster *roster, const char *path, const char *column, struct text *trouble);
void roster_free(struct roster *roster);

/* A number such as 7, 7.50 or 7,5, in hundredths. False for anything else, and for 1,000, which is
 * two different numbers in different places. */
bool read_mark(const char *cell, int64_t *hundredths);

#endif
