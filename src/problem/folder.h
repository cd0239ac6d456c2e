/* A problem that is a folder of inputs with their answers. */
#ifndef MALPAN_PROBLEM_FOLDER_H
#define MALPAN_PROBLEM_FOLDER_H

#include "base/words.h"
#include "problem/extras.h"

/* It has no cases yet. The folder's own name is put into `name`, which must outlast it. */
struct problem problem_of_folder(const char *path, struct text *name);

/* Adds the one input that the path names, or all that are in the folder at any depth, in the
 * natural order of their names. Nothing of them is read yet. False, with a sentence in `trouble`,
 * if an input has no answer or cannot be used, or if there is none and one is `needed`. */
bool folder_add_cases(struct problem *problem, const char *path, bool needed, translator words,
                      struct text *trouble);

#endif
