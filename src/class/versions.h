/* What a file's name says of which version it is, as main_v2.py and old/Main.java do. */
#ifndef MALPAN_CLASS_VERSIONS_H
#define MALPAN_CLASS_VERSIONS_H

#include "base/text.h"

/* Adds the path's words in lower case, without its ending and without those that tell a version.
 * True if it had any of those. */
bool add_without_version(const char *path, struct text *out);

/* Do the two paths leave no doubt of it? hw2.py may be another exercise than hw1.py, so a bare
 * number says nothing. */
bool is_later_version(const char *path, const char *other);

#endif
