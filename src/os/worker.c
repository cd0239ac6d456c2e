#include "os/worker.h"

#include <stdlib.h>
#include <string.h>

#include "os/files.h"
#include "os/process.h"
#include "os/scratch.h"
#include "os/threads.h"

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
    text_format(&paths->order, "%s/worker-%d.order", home, worker);
    text_format(&paths->folder, "%s/worker-%d", home, worker);
    text_format(&paths->harness, "%s/worker-%d.harness", home, worker);
    text_format(&paths->events, "%s/events", text_string(&paths->harness));
    scratch_make_folder(text_string(&paths->harness));
    paths->has_order = true; /* so that the file is made */
    return true;
}

bool worker_paths_fill(struct worker_paths *paths, const struct launch *launch)
{
    const char *order = launch->order ? launch->order : "";
    bool is_written = !*order && !paths->has_order;
    paths->has_order = *order;
    scratch_make_folder(text_string(&paths->folder));
    return scratch_write(text_string(&paths->input), launch->input ? launch->input : "") &&
           (is_written || scratch_write(text_string(&paths->order), order));
}

const char *worker_paths_place(const struct worker_paths *paths, enum place place)
{
    return place == IN_CURRENT_FOLDER
               ? "."
               : text_string(place == IN_BUILD_FOLDER ? &paths->home : &paths->folder);
}

void worker_paths_free(struct worker_paths *paths)
{
    text_free(&paths->home);
    text_free(&paths->input);
    text_free(&paths->events);
    text_free(&paths->order);
    text_free(&paths->folder);
    text_free(&paths->harness);
}

/* ---- Accounts ---- */

void meter_open(struct meter *meter, const struct launch *launch, struct run *run)
{
    text_clear(&meter->finish);
    *meter = (struct meter){run, launch->limits, .finish = meter->finish,
                            .next_weighing = meter->next_weighing};
    run_clear(run);
    run->warm = launch->warm;
}

void meter_add(struct meter *meter, enum pipe_name pipe, const char *bytes, size_t size)
{
    meter->printed[pipe == PIPE_OUTPUT ? CHANNEL_OUTPUT : CHANNEL_ERRORS] += (int64_t)size;
    (meter->limits.keeps_all ? text_add_bytes : run_capture)(
        pipe == PIPE_FINISH ? &meter->finish : &meter->run->channels[pipe], bytes, size);
}

/* Each entry counts for a block as well, so that a flood of empty files is one too. */
static int64_t weigh_folder(const char *folder, int depth)
{
    enum { BLOCK = 4096, DEEPEST = 16 };
    struct listing listing = {0};
    struct text path = {0};
    os_list_folder(folder, &listing);
    int64_t bytes = BLOCK * (int64_t)listing.count;
    for (size_t i = 0; i < listing.count; i++) {
        struct file_identity file = {0};
        os_join_path(folder, listing.names[i], &path);
        os_identify(text_string(&path), &file);
        bytes += file.is_file || depth == DEEPEST ? file.size
                                                  : weigh_folder(text_string(&path), depth + 1);
    }
    listing_free(&listing);
    text_free(&path);
    return bytes;
}

void meter_weigh_files(struct meter *meter, const struct worker_paths *paths)
{
    if (os_clock() > meter->next_weighing) {
        meter->kept = weigh_folder(text_string(&paths->folder), 0) +
                      weigh_folder(text_string(&paths->harness), 0);
        meter->next_weighing = os_clock() + 0.05;
    }
}

bool meter_is_flooded(const struct meter *meter)
{
    const int64_t *printed = meter->printed;
    return printed[CHANNEL_OUTPUT] > meter->limits.output ||
           meter->kept > limit_on_other_output(meter->limits) ||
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
    if (run->ending == ENDED_BY_REQUEST || run->ending == ENDED_BY_OUTPUT ||
        run->ending == ENDED_BY_PROCESSES) {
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
    meter_weigh_files(meter, paths);
    run->code = abs(status);
    run->ending = settle_ending(meter, status, memory);
    run->memory = memory > run->memory ? memory : run->memory;
    if (run->ending == ENDED_BY_OUTPUT) {
        bool on_output = meter->printed[CHANNEL_OUTPUT] > meter->limits.output;
        run->code = on_output ? CHANNEL_OUTPUT : CHANNEL_ERRORS;
    }
}
