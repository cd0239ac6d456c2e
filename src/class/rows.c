#include "class/rows.h"

#include <stdlib.h>
#include <string.h>

#include "base/catalogue.h"

static void name_row(const struct student *student, struct class_row *row)
{
    const char *id = text_string(&student->id);
    text_add(&row->name, student_label(student));
    bool shows_id = student->layout == LAYOUT_PLAIN && !student->is_absent
                        ? strstr(student_label(student), id) != NULL
                        : strcmp(student_label(student), id) == 0;
    if (student->is_late) {
        text_format(&row->name, " (%s%s%s)", id, *id ? ", " : "", _("late"));
    } else if (*id && !shows_id) {
        text_format(&row->name, " (%s)", id);
    }
    row->student = (struct row_student){text_string(&student->name),
                                        id,
                                        text_string(&student->file),
                                        text_string(&student->remark),
                                        student->is_late,
                                        student->may_be_partial};
}

struct entry {
    struct slice code;
    struct class_row *row;
};

static int compare_code(struct slice one, struct slice other)
{
    return one.size != other.size ? (one.size > other.size ? 1 : -1)
                                  : memcmp(one.start, other.start, one.size);
}

static int by_code(const void *one, const void *other)
{
    const struct entry *left = one, *right = other;
    int order = compare_code(left->code, right->code);
    return order ? order : (left->row > right->row) - (left->row < right->row);
}

static bool link_twins(const struct students *students, struct class_row *rows)
{
    struct entry *entries = calloc(students->count, sizeof *entries);
    if (!entries) {
        return false;
    }
    for (size_t i = 0; i < students->count; i++) {
        entries[i] = (struct entry){trimmed(slice_of(&students->items[i].source)), &rows[i]};
    }
    qsort(entries, students->count, sizeof *entries, by_code);
    for (size_t first = 0, i = 1; i < students->count; i++) {
        if (entries[i].code.size > 0 && compare_code(entries[i].code, entries[first].code) == 0) {
            entries[i - 1].row->twin = entries[i].row;
            entries[i].row->twin = entries[first].row;
        } else {
            first = i;
        }
    }
    free(entries);
    return true;
}

bool begin_table(const struct students *students, const struct problem *problem,
                 struct class_table *table)
{
    struct class_row *rows = calloc(students->count, sizeof *rows);
    if (!rows) {
        return false;
    }
    *table = (struct class_table){.problem = problem, .rows = rows, .count = students->count};
    for (size_t i = 0; i < table->count; i++) {
        name_row(&students->items[i], &rows[i]);
        table->has_students |= students->items[i].layout != LAYOUT_PLAIN;
    }
    return link_twins(students, rows);
}
