/* A class's students, each with the one program that is to be marked. */
#ifndef MALPAN_CLASS_STUDENTS_H
#define MALPAN_CLASS_STUDENTS_H

#include "class/layouts.h"

/* Start from {0}. The names are fit to show, and the paths are as the system has them. */
struct student {
    enum layout layout;
    struct text name, id; /* the id may be empty */
    bool is_late;
    const struct roster_entry *entry; /* in a roster, or NULL */
    bool is_absent;                   /* known only from that */

    struct text path;     /* of the file that is marked, or else of what was handed in */
    struct text file;     /* that path as a name, without the folders that all are in */
    struct text folder;   /* the start of the path, which is the teacher's and not the student's */
    struct text feedback; /* where a page goes, within the folder of feedback */

    const struct language *language; /* NULL if there is nothing to mark */
    struct text source;
    struct text remark;  /* on how that was chosen, or why there is none; may be empty */
    bool is_plain_file;  /* the source is all of a file on disk, and nothing else */
    bool may_be_partial; /* it was cut out of a text or joined, or some file was left out */
};

struct students {
    struct student *items;
    size_t count;
};

/* NULL when memory runs out. */
struct student *students_add(struct students *students);

/* Adds those whose work is in the folder. `shared` bytes at the start of every path are folders
 * that all are in. */
void students_find(struct students *students, struct intake *intake, struct upload *folder,
                   size_t shared, bool takes_function);

/* Adds a student of whom only a file is known, which is not read. */
void students_add_file(struct students *students, struct intake *intake, const char *path,
                       size_t shared);

/* What a table calls the student: by name, or by the file where no system has given one. */
const char *student_label(const struct student *student);

/* Into the natural order of their labels. A file on disk that was named twice is kept once. */
void students_sort(struct students *students);
void students_free(struct students *students);

#endif
