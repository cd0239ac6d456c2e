/* Reading the files of a problem that is a folder. */
#ifndef MALPAN_PROBLEM_FOLDER_FILES_H
#define MALPAN_PROBLEM_FOLDER_FILES_H

#include "base/text.h"
#include "base/words.h"

/* Puts a text file's lines into an empty text. False with errno set. */
bool read_lines(const char *path, int most_megabytes, struct text *out);
/* The same for a file of the problem's that is not a case, with a sentence if it cannot be read. */
bool read_own_file(const char *path, translator words, struct text *out, struct text *trouble);

/* Is it a problem package, in the Kattis format? */
bool is_package(const char *folder);

#endif
