/* Confinement on Windows. A program has low integrity and no privileges, and so can write only
 * where something has been marked as low too. */
#ifndef MALPAN_OS_WINDOWS_INTEGRITY_H
#define MALPAN_OS_WINDOWS_INTEGRITY_H

#include "os/windows/win32.h"

/* The user's own token, lowered. NULL with errno set. */
HANDLE make_low_token(void);

/* For a pipe, or for a folder and all that will be in it. Free it with LocalFree. May be NULL. */
PSECURITY_DESCRIPTOR make_low_label(void);

/* False with errno set. */
bool mark_as_low(const char *folder);

#endif
