/* A launch in the forms that CreateProcess takes. */
#ifndef MALPAN_OS_WINDOWS_COMMAND_LINE_H
#define MALPAN_OS_WINDOWS_COMMAND_LINE_H

#include "base/text.h"

/* Adds the arguments as one line, which the program's C library takes apart into just those. */
void add_command_line(const char *const *arguments, struct text *out);

/* Adds malpan's own variables, each with a NUL after it. */
void add_environment(struct text *block);
/* Makes a change of the kind that a launch has. Names are alike in capitals and in small letters.
 */
void change_environment(struct text *block, const char *change);

#endif
