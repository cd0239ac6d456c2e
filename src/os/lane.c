#include "os/lane.h"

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

bool lane_paths_move(struct lane_paths *paths, const char *home, int lane)
{
    if (strcmp(home, text_string(&paths->home)) == 0) {
        return false;
    }
    lane_paths_free(paths);
    text_add(&paths->home, home);
    text_format(&paths->input, "%s/lane-%d.in", home, lane);
    text_format(&paths->events, "%s/lane-%d.events", home, lane);
    text_format(&paths->order, "%s/lane-%d.order", home, lane);
    text_format(&paths->folder, "%s/lane-%d", home, lane);
    return true;
}

bool lane_paths_fill(const struct lane_paths *paths, const struct launch *launch)
{
    scratch_make_folder(text_string(&paths->folder));
    return scratch_write(text_string(&paths->input), launch->input ? launch->input : "") &&
           (!launch->order || !*launch->order ||
            scratch_write(text_string(&paths->order), launch->order));
}

void lane_paths_free(struct lane_paths *paths)
{
    text_free(&paths->home);
    text_free(&paths->input);
    text_free(&paths->events);
    text_free(&paths->order);
    text_free(&paths->folder);
}

/* ---- Accounts ---- */

void ledger_open(struct ledger *ledger, const struct launch *launch, struct run *run)
{
    text_clear(&ledger->finish);
    *ledger = (struct ledger){run, launch->limits, .finish = ledger->finish};
    run_clear(run);
    run->warm = launch->warm;
}

void ledger_add(struct ledger *ledger, enum pipe_name pipe, const char *bytes, size_t size)
{
    ledger->printed[pipe == PIPE_OUTPUT ? CHANNEL_OUTPUT : CHANNEL_ERRORS] += (int64_t)size;
    (ledger->limits.keeps_all ? text_add_bytes : run_capture)(
        pipe == PIPE_FINISH ? &ledger->finish : &ledger->run->channels[pipe], bytes, size);
}

bool ledger_is_flooded(const struct ledger *ledger)
{
    const int64_t *printed = ledger->printed;
    return printed[CHANNEL_OUTPUT] > ledger->limits.output ||
           printed[CHANNEL_ERRORS] + printed[CHANNEL_EVENTS] + printed[CHANNEL_FILE] >
               limit_on_other_output(ledger->limits);
}

bool ledger_has_finish(const struct ledger *ledger)
{
    return strchr(text_string(&ledger->finish), '\n') != NULL;
}

int ledger_read_finish(const struct ledger *ledger, int64_t *memory)
{
    char *rest;
    int status = (int)strtol(ledger->finish.data, &rest, 10);
    int64_t peak = strtoll(rest, NULL, 10);
    *memory = peak > *memory ? peak : *memory;
    return status;
}

/* A limit that was passed counts even if the program ended before anyone looked. */
static enum ending settle_ending(const struct ledger *ledger, int status, int64_t memory)
{
    const struct run *run = ledger->run;
    if (run->ending == ENDED_BY_REQUEST || run->ending == ENDED_BY_OUTPUT) {
        return run->ending;
    }
    if (ledger_is_flooded(ledger)) {
        return ENDED_BY_OUTPUT;
    }
    if (memory > ledger->limits.memory) {
        return ENDED_BY_MEMORY;
    }
    if (run->seconds > ledger->limits.seconds) {
        return ENDED_BY_TIME;
    }
    return run->ending == ENDED_BY_EXIT && status < 0 ? ENDED_BY_SIGNAL : run->ending;
}

void ledger_close(struct ledger *ledger, const struct lane_paths *paths, int status, int64_t memory)
{
    struct run *run = ledger->run;
    ledger->printed[CHANNEL_EVENTS] =
        scratch_take(text_string(&paths->events), &run->channels[CHANNEL_EVENTS]);
    ledger->printed[CHANNEL_FILE] =
        scratch_empty(text_string(&paths->folder), &run->channels[CHANNEL_FILE]);
    run->code = abs(status);
    run->ending = settle_ending(ledger, status, memory);
    run->memory = memory > run->memory ? memory : run->memory;
    if (run->ending == ENDED_BY_OUTPUT) {
        bool on_output = ledger->printed[CHANNEL_OUTPUT] > ledger->limits.output;
        run->code = on_output ? CHANNEL_OUTPUT : CHANNEL_ERRORS;
    }
}
