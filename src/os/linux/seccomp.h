/* The system calls that would get round Landlock. Each function binds the calling process and all
 * that it starts, and is false with errno set. */
#ifndef MALPAN_OS_LINUX_SECCOMP_H
#define MALPAN_OS_LINUX_SECCOMP_H

#include <stdbool.h>

bool has_seccomp(void);

/* Those that a supervisor can do without too. It also makes sure that no privilege is gained. */
bool forbid_system_calls(void);

/* Those that an older Landlock lets through: signals to any other process, and emptying a file that
 * may only be read. */
bool forbid_for_old_landlock(void);

#endif
