/* What the machine has, and how much of it a container allows. */
#ifndef MALPAN_OS_MACHINE_H
#define MALPAN_OS_MACHINE_H

#include <stdint.h>

/* The bytes of memory that the machine has, or its container's limit if that is less. */
int64_t os_memory(void);

/* Each is INT64_MAX where there is no limit. Part of a core counts as one. */
struct allowance {
    int64_t cores, bytes;
};

/* The limits of Linux's control groups, as told by the proc/ and sys/ under `root`: "" for this
 * process's own. */
struct allowance os_container_allowance(const char *root);

/* A number that is different at each run. */
uint64_t os_fresh_seed(void);

#endif
