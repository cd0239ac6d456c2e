#include "core/options.h"

#include <stdlib.h>

#include "core/result.h"
#include "os/threads.h"

const malpan_options default_options = {
    .max_turns = CONTEST_MAX_TURNS,
    .threads = 1,
    .memory = (size_t)DEFAULT_MEMORY_MB << 20,
};

malpan_status options_poll(const malpan_options *options, double started, malpan_result *so_far)
{
    so_far->seconds = os_clock() - started;
    if (options->progress && !options->progress(so_far, options->user)) {
        return MALPAN_CANCELLED;
    }
    bool late = options->time_limit > 0 && so_far->seconds >= options->time_limit;
    return late ? MALPAN_TIME_LIMIT : MALPAN_OK;
}

malpan_status malpan_options_new(malpan_options **options)
{
    if (!options) {
        return MALPAN_BAD_ARGUMENT;
    }
    *options = malloc(sizeof **options);
    if (!*options) {
        return MALPAN_NO_MEMORY;
    }
    **options = default_options;
    return MALPAN_OK;
}

void malpan_options_free(malpan_options *options)
{
    free(options);
}

malpan_status malpan_options_set_max_turns(malpan_options *options, int64_t turns)
{
    if (!options || turns < 0) {
        return MALPAN_BAD_ARGUMENT;
    }
    options->max_turns = turns;
    return MALPAN_OK;
}

malpan_status malpan_options_set_threads(malpan_options *options, int threads)
{
    if (!options || threads < 0 || threads > MAX_THREADS) {
        return MALPAN_BAD_ARGUMENT;
    }
    int wanted = threads ? threads : os_cores();
    options->threads = wanted < MAX_THREADS ? wanted : MAX_THREADS;
    return MALPAN_OK;
}

malpan_status malpan_options_set_memory(malpan_options *options, size_t megabytes)
{
    if (!options || megabytes == 0) {
        return MALPAN_BAD_ARGUMENT;
    }
    options->memory = megabytes > SIZE_MAX >> 20 ? SIZE_MAX : megabytes << 20;
    return MALPAN_OK;
}

malpan_status malpan_options_set_time_limit(malpan_options *options, double seconds)
{
    if (!options || !(seconds >= 0)) { /* so written to refuse NaN too */
        return MALPAN_BAD_ARGUMENT;
    }
    options->time_limit = seconds;
    return MALPAN_OK;
}

malpan_status malpan_options_set_progress(malpan_options *options, malpan_progress progress,
                                          void *user)
{
    if (!options) {
        return MALPAN_BAD_ARGUMENT;
    }
    options->progress = progress;
    options->user = user;
    return MALPAN_OK;
}

malpan_options options_with_time_left(const malpan_options *options, double started)
{
    const double instant = 1e-9; /* 0 would mean no limit */
    malpan_options rest = *options;
    if (options->time_limit > 0) {
        double left = options->time_limit - (os_clock() - started);
        rest.time_limit = left > instant ? left : instant;
    }
    return rest;
}
