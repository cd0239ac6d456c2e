#include "os/worker.h"

#include <stdlib.h>
#include <string.h>

#include "os/files.h"
#include "os/process.h"
#include "os/scratch.h"

/* ---- Files ---- */

void workspace_remove_folder(const char *folder)
{
    scratch_remove(folder);
}

bool workspace_write(const char *folder, const char *name, const char *text)
{
    struct text path = {0};
    text_format(&path, "%s/%s", folder, name);
    bool written = !path.failed;
    if (written) {
        char *slash = strrchr(path.data, '/');
        *slash = '\0';
        written = os_make_folder(path.data);
        *slash = '/';
    }
    written = written && scratch_write(path.data, text);
    text_free(&path);
    return written;
}

bool worker_paths_move(struct worker_paths *paths, const char *home, int worker)
{
    if (strcmp(home, text_string(&paths->home)) == 0) {
        return false;
    }
    worker_paths_free(paths);
    text_add(&paths->home, home);
    text_format(&paths->input, "%s/worker-%d.in", home, worker);
    text_format(&paths->events, "%s/worker-%d.events", home, worker);
    text_format(&paths->order, "%s/worker-%d.order", home, worker);
    text_format(&paths->folder, "%s/worker-%d", home, worker);
    return true;
}

bool worker_paths_fill(const struct worker_paths *paths, const struct launch *launch)
{
    scratch_make_folder(text_string(&paths->folder));
    return scratch_write(text_string(&paths->input), launch->input ? launch->input : "") &&
           (!launch->order || !*launch->order ||
            scratch_write(text_string(&paths->order), launch->order));
}

void worker_paths_free(struct worker_paths *paths)
{
    text_free(&paths->home);
    text_free(&paths->input);
    text_free(&paths->events);
    text_free(&paths->order);
    text_free(&paths->folder);
}

/* ---- Accounts ---- */

void meter_open(struct meter *meter, const struct launch *launch, struct run *run)
{
    text_clear(&meter->finish);
    *meter = (struct meter){run, launch->limits, .finish = meter->finish};
    run_clear(run);
    run->warm = launch->warm;
}

void meter_add(struct meter *meter, enum pipe_name pipe, const char *bytes, size_t size)
{
    meter->printed[pipe == PIPE_OUTPUT ? CHANNEL_OUTPUT : CHANNEL_ERRORS] += (int64_t)size;
    (meter->limits.keeps_all ? text_add_bytes : run_capture)(
        pipe == PIPE_FINISH ? &meter->finish : &meter->run->channels[pipe], bytes, size);
}

bool meter_is_flooded(const struct meter *meter)
{
    const int64_t *printed = meter->printed;
    return printed[CHANNEL_OUTPUT] > meter->limits.output ||
           printed[CHANNEL_ERRORS] + printed[CHANNEL_EVENTS] + printed[CHANNEL_FILE] >
               limit_on_other_output(meter->limits);
}

bool meter_has_finish(const struct meter *meter)
{
    return strchr(text_string(&meter->finish), '\n') != NULL;
}

int meter_read_finish(const struct meter *meter, int64_t *memory)
{
    char *rest;
    int status = (int)strtol(meter->finish.data, &rest, 10);
    int64_t peak = strtoll(rest, NULL, 10);
    *memory = peak > *memory ? peak : *memory;
    return status;
}

/* A limit that was passed counts even if the program ended before anyone looked. */
static enum ending settle_ending(const struct meter *meter, int status, int64_t memory)
{
    const struct run *run = meter->run;
    if (run->ending == ENDED_BY_REQUEST || run->ending == ENDED_BY_OUTPUT) {
        return run->ending;
    }
    if (meter_is_flooded(meter)) {
        return ENDED_BY_OUTPUT;
    }
    if (memory > meter->limits.memory) {
        return ENDED_BY_MEMORY;
    }
    if (run->seconds > meter->limits.seconds) {
        return ENDED_BY_TIME;
    }
    return run->ending == ENDED_BY_EXIT && status < 0 ? ENDED_BY_SIGNAL : run->ending;
}

void meter_close(struct meter *meter, const struct worker_paths *paths, int status, int64_t memory)
{
    struct run *run = meter->run;
    meter->printed[CHANNEL_EVENTS] =
        scratch_take(text_string(&paths->events), &run->channels[CHANNEL_EVENTS]);
    meter->printed[CHANNEL_FILE] =
        scratch_empty(text_string(&paths->folder), &run->channels[CHANNEL_FILE]);
    run->code = abs(status);
    run->ending = settle_ending(meter, status, memory);
    run->memory = memory > run->memory ? memory : run->memory;
    if (run->ending == ENDED_BY_OUTPUT) {
        bool on_output = meter->printed[CHANNEL_OUTPUT] > meter->limits.output;
        run->code = on_output ? CHANNEL_OUTPUT : CHANNEL_ERRORS;
    }
}
