/* What the machine has, and how much of it a container allows. */
#ifndef MALPAN_OS_MACHINE_H
#define MALPAN_OS_MACHINE_H

#include <stdbool.h>
#include <stdint.h>

/* For what is said to the user or asked of a compiler, which no interface can hide. */
extern const bool os_is_windows;

/* A variable of the environment, or NULL. */
const char *os_variable(const char *name);

/* The bytes of memory that the machine has, or its container's limit if that is less. */
int64_t os_memory(void);

/* The most bytes of it that this process has held at once. */
int64_t os_peak_memory(void);

/* A number that is different at each run. */
uint64_t os_fresh_seed(void);

#endif
