/* Finding a program that an installer has put somewhere, and not on the PATH. */
#ifndef MALPAN_OS_INSTALLED_H
#define MALPAN_OS_INSTALLED_H

#include "base/text.h"

/* Puts the path of the program into `path`. A place is the name of a variable that holds a folder,
 * and then patterns for the folders below that, each after a slash. Of several that fit, the last
 * in natural order is taken, which is the newest. */
bool os_find_installed(const char *place, const char *name, struct text *path);

#endif
