/* What lies in a class's folder and is no student's solution, as far as its name can tell. */
#ifndef MALPAN_CLASS_BY_PRODUCTS_H
#define MALPAN_CLASS_BY_PRODUCTS_H

#include "languages/languages.h"

/* What a system, an editor or a tool keeps for itself, under a name that no student would choose.
 */
bool is_tool_file(const char *name);

/* Is it what comes of writing a program of that language, which may be NULL? Among several
 * students' work, such a file may be all that one of them sent. */
bool is_by_product(const char *name, const struct language *language);

/* One that may be a program, and so must be known before it is taken for a submission. */
bool is_hidden_or_generated(const char *name);

/* Such as Main.java or src, which does not say whose it is. So the folder that it is in does. */
bool is_impersonal(const char *name, const char *folder);

/* As kim.zip and kim$1.class are named after kim.java or the folder kim. Both may be paths. */
bool is_named_after(const char *file, const char *other, bool other_is_folder);

#endif
