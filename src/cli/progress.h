/* A line of progress on the terminal, and Ctrl-C as a request to stop. */
#ifndef MALPAN_CLI_PROGRESS_H
#define MALPAN_CLI_PROGRESS_H

#include "cli/command.h"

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

/* The options for a search that shares its time limit with all since os_clock() `started`. */
malpan_options options_with_time_left(const malpan_options *options, double started);

/* Adds why a search stopped and what it had proved. */
void describe_stop(const malpan_game *game, malpan_status status, const malpan_result *so_far,
                   struct text *out);

/* Says why a search stopped and what it had proved, and returns the exit status for it. */
enum exit_status progress_report_stop(const malpan_game *game, malpan_status status,
                                      const malpan_result *so_far);

#endif
