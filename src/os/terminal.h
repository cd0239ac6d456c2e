/* The standard streams, and Ctrl-C. */
#ifndef MALPAN_OS_TERMINAL_H
#define MALPAN_OS_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

/* Call it once, first. */
void os_start(void);

bool os_is_terminal(FILE *stream);
/* The columns of the stream's terminal, or 0. */
int os_terminal_width(FILE *stream);

void os_catch_interrupts(void);
bool os_interrupted(void);
/* Returns only if there has been no interrupt. */
void os_die_if_interrupted(void);

#endif
