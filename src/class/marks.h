/* A roster against those who handed work in, and its copy with their marks. */
#ifndef MALPAN_CLASS_MARKS_H
#define MALPAN_CLASS_MARKS_H

#include "class/roster.h"
#include "class/students.h"
#include "view/class.h"

/* Gives each student their entry, where there is no doubt of it, and adds those who handed in
 * nothing. False when memory runs out. */
bool match_roster(const struct roster *roster, struct students *students);

/* The rows are the students', in order. `notes` gets a paragraph on each thing that the teacher
 * should know. */
void write_marks(const struct roster *roster, const struct students *students,
                 const struct class_table *table, struct text *out, struct text *notes);

/* Has an earlier copy any cell that is neither the roster's nor the new copy's? */
bool would_lose_a_cell(const struct roster *roster, const struct text *earlier,
                       const struct text *copy);

#endif
