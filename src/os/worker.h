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
    struct text input, order;
    struct text folder;          /* which is emptied after each run */
    struct text harness, events; /* a folder that is not, and a file in it */
    bool has_order;              /* that file is not empty */
};

/* False if they are in that folder already. */
bool worker_paths_move(struct worker_paths *paths, const char *home, int worker);
/* Writes the launch's files. False with errno set. */
bool worker_paths_fill(struct worker_paths *paths, const struct launch *launch);
const char *worker_paths_place(const struct worker_paths *paths, enum place place);
void worker_paths_free(struct worker_paths *paths);

/* Start from {0}. */
struct meter {
    struct run *run;
    struct limits limits;
    int64_t printed[CHANNEL_COUNT];
    struct text finish; /* a warm program's line */
    int64_t kept;       /* bytes in files, when they were last weighed */
    double next_weighing;
};

void meter_open(struct meter *meter, const struct launch *launch, struct run *run);
void meter_add(struct meter *meter, enum pipe_name pipe, const char *bytes, size_t size);
/* Counts what is in the worker's folders, unless that was done a moment ago. */
void meter_weigh_files(struct meter *meter, const struct worker_paths *paths);
bool meter_is_flooded(const struct meter *meter);
/* Has a warm program finished the case? */
bool meter_has_finish(const struct meter *meter);
/* Returns the status in that line, and raises `memory` to the peak in it. */
int meter_read_finish(const struct meter *meter, int64_t *memory);

/* Takes in the worker's files, and settles how the run ended. It must have its seconds, and the
 * ending that watching it gave. `status` is the exit status or minus a signal. */
void meter_close(struct meter *meter, const struct worker_paths *paths, int status, int64_t memory);

#endif
