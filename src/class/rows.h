/* A class's table, before any of it has been checked. */
#ifndef MALPAN_CLASS_ROWS_H
#define MALPAN_CLASS_ROWS_H

#include "class/students.h"
#include "view/class.h"

/* Gives each student a row, and links those that have the same code. The students must outlast the
 * table. False when memory runs out. Free it either way. */
bool begin_table(const struct students *students, const struct problem *problem,
                 struct class_table *table);

#endif
