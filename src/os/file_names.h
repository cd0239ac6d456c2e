/* The names of other people's files, as a list shows them. */
#ifndef MALPAN_OS_FILE_NAMES_H
#define MALPAN_OS_FILE_NAMES_H

#include "base/text.h"

/* Adds the path as one line in which nothing hides. Korean comes out in whole syllables, from the
 * CP949 that a Windows archive leaves and from the separate letters that macOS writes. */
void add_file_name(const char *path, struct text *out);

/* Can it show every byte of the path as part of a character? */
bool is_readable_name(const char *path);

/* Does it name a file within a folder, with / between its parts, in a way that every system reads
 * alike? */
bool is_inner_path(const char *path);

/* As strcmp, but 2 comes before 10, case does not count, and a folder's files stay together. So
 * different names may be equal. */
int compare_naturally(const char *left, const char *right);

#endif
