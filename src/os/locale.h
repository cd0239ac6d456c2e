/* The user's language and encoding. */
#ifndef MALPAN_OS_LOCALE_H
#define MALPAN_OS_LOCALE_H

#include <stdbool.h>

/* Which of the codes, such as "ko", the user prefers messages of UTF-8 in. The list ends with NULL,
 * and that is returned if none will do. It does not change the process's locale. */
const char *os_preferred_language(const char *const *codes);

/* What the system's own settings choose where the environment does not, such as "ko-KR"; or "". */
const char *os_system_locale(void);

/* These two are for the full screen, which only POSIX has.
 * Has the C library take characters as the user's locale does. True if that is as UTF-8. */
bool os_use_own_encoding(void);
/* Has it take them as UTF-8, under any locale that the system has for that. */
bool os_use_utf8(void);

#endif
