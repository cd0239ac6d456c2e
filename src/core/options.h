/* What a caller may set for a search. Copy `default_options` to start. */
#ifndef MALPAN_CORE_OPTIONS_H
#define MALPAN_CORE_OPTIONS_H

#include "malpan.h"

enum { CONTEST_MAX_TURNS = 1000, DEFAULT_MEMORY_MB = 2048 };

struct malpan_options {
    int64_t max_turns;
    int threads;       /* at least 1 */
    size_t memory;     /* the most bytes that one search may allocate */
    double time_limit; /* seconds for one call; 0 for no limit */
    malpan_progress progress;
    void *user;
};

extern const malpan_options default_options;

/* A search calls this every few milliseconds, on the thread that started it at os_clock()
 * `started`. It brings so_far->seconds up to date, reports progress, and returns MALPAN_OK to go
 * on, MALPAN_TIME_LIMIT or MALPAN_CANCELLED. */
malpan_status options_poll(const malpan_options *options, double started, malpan_result *so_far);

/* The options for a search that shares its time limit with all since os_clock() `started`. */
malpan_options options_with_time_left(const malpan_options *options, double started);

#endif
