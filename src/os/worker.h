/* What a worker does in the same way on every system: its files, and the accounts of one run. */
#ifndef MALPAN_OS_WORKER_H
#define MALPAN_OS_WORKER_H

#include "base/run.h"

/* A warm program is replaced once it has had this much processor time. */
enum { WARM_SECONDS = 60 };

/* The pipes that a worker reads, and the one that it writes. The first two are channels too. */
enum pipe_name { PIPE_OUTPUT, PIPE_ERRORS, PIPE_FINISH, PIPE_START, PIPE_COUNT };

struct worker_paths {
    struct text home; /* the solution's folder, which the rest are in */
    struct text input, events, order, folder;
};

/* False if they are in that folder already. */
bool worker_paths_move(struct worker_paths *paths, const char *home, int worker);
/* Writes the launch's files, and makes the empty folder. False with errno set. */
bool worker_paths_fill(const struct worker_paths *paths, const struct launch *launch);
void worker_paths_free(struct worker_paths *paths);

/* Start from {0}. */
struct meter {
    struct run *run;
    struct limits limits;
    int64_t printed[CHANNEL_COUNT];
    struct text finish; /* a warm program's line */
};

void meter_open(struct meter *meter, const struct launch *launch, struct run *run);
void meter_add(struct meter *meter, enum pipe_name pipe, const char *bytes, size_t size);
bool meter_is_flooded(const struct meter *meter);
/* Has a warm program finished the case? */
bool meter_has_finish(const struct meter *meter);
/* Returns the status in that line, and raises `memory` to the peak in it. */
int meter_read_finish(const struct meter *meter, int64_t *memory);

/* Takes in the worker's files, and settles how the run ended. It must have its seconds, and the
 * ending that watching it gave. `status` is the exit status or minus a signal. */
void meter_close(struct meter *meter, const struct worker_paths *paths, int status, int64_t memory);

#endif
