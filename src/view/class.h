/* The checks of a class's submissions, as a table. Each function with an `out` adds to it, in the
 * program's language. */
#ifndef MALPAN_VIEW_CLASS_H
#define MALPAN_VIEW_CLASS_H

#include "check/report.h"
#include "teaching/mistakes.h"

enum row_state {
    ROW_UNFINISHED, /* not begun, or stopped before it had a verdict */
    ROW_CHECKED,
    ROW_REFUSED, /* it cannot be checked */
    ROW_ABSENT   /* a student of the roster's who handed in nothing */
};

/* Each string is one line, is fit to show, may be empty, and must outlast the row. */
struct row_student {
    const char *name, *id;
    const char *file;   /* that is marked */
    const char *remark; /* on how that was chosen */
    bool is_late;
    bool may_be_partial; /* the program may be more or less than the student meant */
};

/* All that is kept of one check. Start from {0}, a name and a student. */
struct class_row {
    struct text name; /* of the student with the id, or of the file */
    struct row_student student;
    const struct class_row *twin; /* the next in a ring of those with the same code, or NULL */
    size_t group;                 /* of those that fail alike, from 1; or 0 */
    enum row_state state;
    bool is_recalled;   /* from an earlier check */
    struct text result; /* the report's headline, or why there is none */

    /* These hold something only if it was checked. */
    enum verdict verdict;
    struct score score;
    bool answers_right;   /* and yet it failed */
    struct text warnings; /* on one line; may be empty */
    struct usage greatest;
    struct diagnosis diagnosis;
    struct text finding;              /* the first, and a note on the cause; may be empty */
    int line;                         /* that it points to, or 0 */
    struct text input, expected, got; /* of a counterexample; the first only if it is short */

    /* The whole report, in each form. */
    struct text json;        /* the members of its line of --json */
    struct text page;        /* the member "report" of its row on the page */
    struct text feedback[2]; /* the same for the student's own page: without the fix, and with */
};

static inline bool has_failed(const struct class_row *row)
{
    return row->state == ROW_CHECKED && row->verdict != VERDICT_AC;
}

/* If a program that malpan has pieced together does not run at all, the fault may be malpan's. */
static inline bool has_mark(const struct class_row *row)
{
    bool never_ran =
        row->score.passed == 0 && (row->verdict == VERDICT_CE || row->verdict == VERDICT_RE);
    return row->state == ROW_CHECKED && row->score.total > 0 &&
           !(row->student.may_be_partial && never_ran);
}

/* `reproduce` may be NULL. */
void class_row_fill(struct class_row *row, const struct check_report *report, struct usage greatest,
                    const char *reproduce);
/* Keeps the report as the pages have it too. */
void class_row_keep_pages(struct class_row *row, const struct check_report *report,
                          const char *reproduce);
/* With ROW_REFUSED or ROW_ABSENT. The path may be NULL. */
void class_row_refuse(struct class_row *row, enum row_state state, const struct problem *problem,
                      const char *path, const char *reason);
void class_row_write_json(const struct class_row *row, struct text *out);

/* How its program was chosen, and anything unusual about its mark; may be nothing. */
void describe_marking(const struct class_row *row, translator words, struct text *out);
/* The first few names of those with the same code, or nothing. */
void list_twins(const struct class_row *row, struct text *out);
/* Those two, as sentences. */
void describe_work(const struct class_row *row, struct text *out);
/* "28/32", or nothing if it has no mark. */
void add_score(const struct class_row *row, struct text *out);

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
    bool has_students; /* some rows are called by a student's name, and not by a file's */
    size_t group_count;
};

void class_table_free(struct class_table *table);

/* Numbers the groups of two or more that fail alike, the largest first. Those with a named mistake
 * are in the tally instead. False when memory runs out. */
bool class_find_groups(struct class_table *table);
/* The member with the shortest counterexample. */
const struct class_row *group_example(const struct class_table *table, size_t group);
/* What the members have in common. */
void describe_group(const struct class_row *example, struct text *out);

struct class_tally {
    size_t verdicts[VERDICT_UNSURE + 1]; /* without those whose answers are right and yet failed */
    size_t answers_right, warned;        /* those, and the passes that have a warning */
    size_t failed, refused, unfinished, absent;
    size_t recalled, unmarked; /* of those that were checked */
    size_t unnamed;            /* those with a wrong answer or worse, and no mistake named */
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
    const char *heading; /* of the names */
};

struct class_layout class_layout_of(const struct class_table *table, bool colour, int width);
void class_write_heading(const struct class_layout *layout, struct text *out);
void class_write_row(const struct class_row *row, const struct class_layout *layout,
                     struct text *out);

/* What else the check has done. Each path is NULL unless that has been written. */
struct class_outputs {
    const char *page, *feedback, *marks;
    const char *example; /* the command line that checks one of the failures alone; may be empty */
    const char *notes;   /* paragraphs, each ending in a newline */
};

/* It ends with the next step. */
void class_write_tally(const struct class_table *table, const struct class_layout *layout,
                       const struct class_outputs *outputs, struct text *out);

/* ---- As files ---- */

void class_write_csv(const struct class_table *table, struct text *out);
void class_write_page(const struct class_table *table, struct text *out);
/* One student's own page. `remark` stands for the student's, and has none of the teacher's paths.
 */
void class_write_feedback(const struct problem *problem, const struct class_row *row,
                          const char *remark, bool shows_fix, struct text *out);

/* What a file is. A table that a spreadsheet has merely opened and saved is as it was written. */
enum table_state { NOT_A_TABLE, TABLE_WITHOUT_CHECKSUM, TABLE_EDITED, TABLE_AS_WRITTEN };
enum table_state class_read_csv(const struct text *bytes);

/* As web/class.js reads it. */
void json_class(struct text *out, const char *name, const struct class_table *table);
/* As web/feedback.js does. */
void json_add_feedback(struct text *out, const struct class_row *row, const char *remark,
                       bool shows_fix);

#endif
