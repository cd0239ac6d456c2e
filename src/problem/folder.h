/* A problem that is a folder: docs/problems.md says what may be in one. */
#ifndef MALPAN_PROBLEM_FOLDER_H
#define MALPAN_PROBLEM_FOLDER_H

#include "base/words.h"
#include "problem/extras.h"

/* It has no cases yet. The folder's own name is put into `name`, which must outlast it. */
struct problem problem_of_folder(const char *path, struct text *name);

/* Any path may be NULL. One that is given takes the place of the folder's own of that kind. */
struct folder_choices {
    const char *programs[ROLE_COUNT];
    const char *format;
    double tolerance; /* or 0 */
    /* By a file's name: 0 if it is in no language that can be run, and else the higher, the faster
     * its language is. */
    int (*rank)(const char *path);
};

/* Each of these is false with a sentence in `trouble`. */

/* Reads the format, the programs, and the limits and rules that the folder states, anew. It comes
 * before any case is added. */
bool folder_read_materials(struct problem *problem, const char *path,
                           const struct folder_choices *choices, translator words,
                           struct text *trouble);

/* Adds the one input or the pasted examples that the path names, or all that are in the folder at
 * any depth, in the natural order of their names. An input's file is not read yet. It needs an
 * answer unless the problem has a reference, and there must be one if it is `needed`. */
bool folder_add_cases(struct problem *problem, const char *path, bool needed, translator words,
                      struct text *trouble);

#endif
