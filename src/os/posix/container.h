/* How much of the machine a container allows. */
#ifndef MALPAN_OS_POSIX_CONTAINER_H
#define MALPAN_OS_POSIX_CONTAINER_H

#include <stdint.h>

/* Each is INT64_MAX where there is no limit. Part of a core counts as one. */
struct allowance {
    int64_t cores, bytes;
};

/* The limits of Linux's control groups, as told by the proc/ and sys/ under `root`: "" for this
 * process's own. */
struct allowance os_container_allowance(const char *root);

#endif
