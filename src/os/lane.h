/* What a lane does in the same way on every system: its files, and the accounts of one run. */
#ifndef MALPAN_OS_LANE_H
#define MALPAN_OS_LANE_H

#include "base/run.h"

/* A warm program is replaced once it has had this much processor time. */
enum { WARM_SECONDS = 60 };

/* The pipes that a lane reads, and the one that it writes. The first two are channels too. */
enum pipe_name { PIPE_OUTPUT, PIPE_ERRORS, PIPE_FINISH, PIPE_START, PIPE_COUNT };

struct lane_paths {
    struct text home; /* the solution's folder, which the rest are in */
    struct text input, events, order, folder;
};

/* False if they are in that folder already. */
bool lane_paths_move(struct lane_paths *paths, const char *home, int lane);
/* Writes the launch's files, and makes the empty folder. False with errno set. */
bool lane_paths_fill(const struct lane_paths *paths, const struct launch *launch);
void lane_paths_free(struct lane_paths *paths);

/* Start from {0}. */
struct ledger {
    struct run *run;
    struct limits limits;
    int64_t printed[CHANNEL_COUNT];
    struct text finish; /* a warm program's line */
};

void ledger_open(struct ledger *ledger, const struct launch *launch, struct run *run);
void ledger_add(struct ledger *ledger, enum pipe_name pipe, const char *bytes, size_t size);
bool ledger_is_flooded(const struct ledger *ledger);
/* Has a warm program finished the case? */
bool ledger_has_finish(const struct ledger *ledger);
/* Returns the status in that line, and raises `memory` to the peak in it. */
int ledger_read_finish(const struct ledger *ledger, int64_t *memory);

/* Takes in the lane's files, and settles how the run ended. It must have its seconds, and the
 * ending that watching it gave. `status` is the exit status or minus a signal. */
void ledger_close(struct ledger *ledger, const struct lane_paths *paths, int status,
                  int64_t memory);

#endif
