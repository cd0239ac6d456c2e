/* The flags that several commands share, and the reading of any flag's value. */
#ifndef MALPAN_CLI_FLAGS_H
#define MALPAN_CLI_FLAGS_H

#include "cli/command.h"

extern const struct flag lang_flag, json_flag, html_flag, force_flag, seed_flag, max_turns_flag,
    board_flag, a_flag, b_flag, threads_flag, memory_flag, time_limit_flag;

/* The last value given, "" for a switch, or NULL if the flag is absent. */
const char *flag_text(const struct call *call, const struct flag *flag);

/* For a flag that may be repeated: each value in turn, and then NULL. `place` starts at 0. */
const char *flag_next(const struct call *call, const struct flag *flag, int *place);

/* Reads the number that `text` begins with, and returns what follows; NULL if none is in range. */
const char *scan_number(const char *text, int64_t least, int64_t most, int64_t *number);

/* Each of these leaves its result alone if the flag is absent. If the value is bad it complains
 * and returns false. */
bool flag_number(const struct call *call, const struct flag *flag, int64_t least, int64_t most,
                 int64_t *number);
bool flag_seconds(const struct call *call, const struct flag *flag, double *seconds);
/* Two numbers with one of `separators` between them, as in 5x5 or 2,0. */
bool flag_pair(const struct call *call, const struct flag *flag, const char *separators, int least,
               int most, int pair[2]);

/* Complains and returns false if both flags are given. */
bool flags_apart(const struct call *call, const struct flag *one, const struct flag *other);

/* Fills in all of `options`, from --max-turns, --threads (by default, every core), --memory and
 * --time-limit. */
bool flag_options(const struct call *call, malpan_options *options);

#endif
