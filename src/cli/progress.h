/* Standard error with its line of progress, and Ctrl-C as a request to stop. */
#ifndef MALPAN_CLI_PROGRESS_H
#define MALPAN_CLI_PROGRESS_H

#include "core/game.h"

/* A terminal that cannot redraw a line. */
bool is_dumb_terminal(void);

/* Writes to standard error. */
__attribute__((format(printf, 1, 2))) void print_aside(const char *format, ...);

/* Redraws the line on standard error, a few times a second at most, and only on a terminal. */
__attribute__((format(printf, 1, 2))) void progress_show(const char *format, ...);
/* Wipes the line. Call it before printing anything else. */
void progress_clear(void);

/* From now on Ctrl-C, SIGTERM and SIGHUP only make progress_interrupted() true. When the command
 * has tidied up and returned, the program dies of that signal, as a shell expects. */
void progress_catch_interrupts(void);
bool progress_interrupted(void);

/* Catches interrupts, and makes searches with these options show their progress and stop at one. */
void progress_watch(const malpan_game *game, malpan_options *options);

/* Shows the time, the speed and what is proved, after `prefix`. */
void progress_show_search(const char *prefix, const malpan_game *game, const malpan_result *so_far);

#endif
