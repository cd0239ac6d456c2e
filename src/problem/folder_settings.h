/* The limits and the rule of comparison that others' folders state. */
#ifndef MALPAN_PROBLEM_FOLDER_SETTINGS_H
#define MALPAN_PROBLEM_FOLDER_SETTINGS_H

#include "problem/problem.h"

/* False, with a sentence in `trouble`, if they show that the problem cannot be checked. */
bool folder_read_settings(struct problem *problem, const char *folder, translator words,
                          struct text *trouble);

#endif
