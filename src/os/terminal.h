/* The standard streams, the terminal, and signals. */
#ifndef MALPAN_OS_TERMINAL_H
#define MALPAN_OS_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

/* Call it once, first. */
void os_start(void);

/* Writes whole characters of UTF-8, which may wait in a buffer until os_flush. False with errno
 * set. If the reader of a pipe has gone, the program ends without a word. */
bool os_print(FILE *stream, const char *bytes, size_t size);
bool os_flush(FILE *stream);

/* Was a window opened just for this program, as by a double click, which closes when it ends? */
bool os_has_own_window(void);

bool os_is_terminal(FILE *stream);
/* The columns of the stream's terminal, or 0. */
int os_terminal_width(FILE *stream);
/* What the terminal says that it is, such as "xterm", or "". */
const char *os_terminal_kind(void);

/* These three are for the full screen, which only POSIX has.
 * The terminal's keys, even if standard input is a pipe. NULL if there is no terminal. */
FILE *os_open_keyboard(void);
void os_close_keyboard(FILE *keyboard);
bool os_keyboard_is_gone(FILE *keyboard);

/* ---- Signals. One that was ignored when the program started stays ignored. ---- */

/* For work that reports what it has so far. After Ctrl-C, or a request to end, it has a few seconds
 * to do so. */
void os_catch_interrupts(void);
bool os_interrupted(void);
/* Returns only if there has been no interrupt. */
void os_die_if_interrupted(void);

/* For a program that must tidy up, or give the terminal back, before it ends or is suspended.
 * Between these two such a signal is only noted, and the second lets one that ends the program take
 * its course. */
void os_defer_signals(void);
void os_release_signals(void);
/* These three are for the full screen. */
bool os_end_is_requested(void);
bool os_suspension_is_requested(void);
/* Returns when the program is in the foreground again. */
void os_suspend(void);

#endif
