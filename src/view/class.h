/* The checks of a class's submissions, as a table. Each function with an `out` adds to it, in the
 * program's language. */
#ifndef MALPAN_VIEW_CLASS_H
#define MALPAN_VIEW_CLASS_H

#include "check/report.h"
#include "teaching/mistakes.h"

enum row_state {
    ROW_UNFINISHED, /* not begun, or stopped before it had a verdict */
    ROW_CHECKED,
    ROW_REFUSED /* it cannot be checked */
};

/* All that is kept of one check. Start from {0} and a name. */
struct class_row {
    const char *name; /* one line, fit to show; it must outlast the row */
    enum row_state state;
    struct text result; /* the report's headline, or why there is none */

    /* These hold something only if it was checked. */
    enum verdict verdict;
    bool answers_right;   /* and yet it failed */
    struct text warnings; /* on one line; may be empty */
    struct usage greatest;
    struct diagnosis diagnosis;
    struct text finding;       /* the first, and a note on the cause; may be empty */
    int line;                  /* that it points to, or 0 */
    struct text expected, got; /* on a counterexample */

    struct text json; /* its line of --json */
    struct text page; /* the member "report" of its row on the page */
};

static inline bool has_failed(const struct class_row *row)
{
    return row->state == ROW_CHECKED && row->verdict != VERDICT_AC;
}

void class_row_fill(struct class_row *row, const struct check_report *report,
                    struct usage greatest);
/* Each keeps the whole report too, in one form, for a row that has been filled. */
void class_row_keep_json(struct class_row *row, const struct check_report *report,
                         const char *reproduce);
void class_row_keep_page(struct class_row *row, const struct check_report *report,
                         const char *reproduce);
void class_row_refuse(struct class_row *row, const struct problem *problem, const char *path,
                      const char *reason);

/* The row's result, whatever its state. */
const char *class_row_result(const struct class_row *row);
/* What a table has room to say beside the verdict, the mistakes and the warnings; may be empty. */
const char *class_row_remark(const struct class_row *row);

/* Numbers without their units. Each adds nothing for a program that never ran. */
void add_seconds(struct usage usage, struct text *out);
void add_megabytes(struct usage usage, struct text *out);

struct class_table {
    const struct problem *problem;
    struct class_row *rows;
    size_t count;
};

void class_table_free(struct class_table *table);

struct class_tally {
    size_t verdicts[VERDICT_UNSURE + 1]; /* without those whose answers are right and yet failed */
    size_t answers_right, warned;        /* those, and the passes that have a warning */
    size_t failed, refused, unfinished;
    size_t unnamed; /* those with a wrong answer or worse, and no mistake named */
    int mistake_count;
    struct mistake_count {
        const struct mistake *mistake;
        size_t count;
    } mistakes[MAX_VARIANTS]; /* the commonest first */
};

struct class_tally class_tally_of(const struct class_table *table);

/* "12 of 30 passed: 15 WA, 2 CE, 1 not checked" */
void describe_tally(const struct class_tally *tally, struct text *out);

/* ---- For a terminal. Only the names decide the layout, so a row can be shown at once. ---- */

struct class_layout {
    int name_width, width;
    bool colour;
};

struct class_layout class_layout_of(const struct class_table *table, bool colour, int width);
void class_write_heading(const struct class_layout *layout, struct text *out);
void class_write_row(const struct class_row *row, const struct class_layout *layout,
                     struct text *out);
/* It ends with the next step. `page` is the file that --html has written, or NULL, and `example`
 * the command line that checks one of the failures alone. */
void class_write_tally(const struct class_table *table, const struct class_layout *layout,
                       const char *page, const char *example, struct text *out);

/* ---- As files ---- */

void class_write_csv(const struct class_table *table, struct text *out);
void class_write_page(const struct class_table *table, struct text *out);

/* What a file is. A table that a spreadsheet has merely opened and saved is as it was written. */
enum table_state { NOT_A_TABLE, TABLE_WITHOUT_CHECKSUM, TABLE_EDITED, TABLE_AS_WRITTEN };
enum table_state class_read_csv(const struct text *bytes);

/* As web/class.js reads it. */
void json_class(struct text *out, const char *name, const struct class_table *table);

#endif
