/*
 * All that `check` asks of the operating system: a temporary folder, and programs run under limits.
 *
 * A host has lanes. Each runs one job at a time, and different threads may use different lanes.
 * Nothing that a job starts outlasts it, and nothing in the host's folder outlasts the host, even
 * if malpan is killed.
 */
#ifndef MALPAN_CHECK_RUN_HOST_H
#define MALPAN_CHECK_RUN_HOST_H

#include <stdint.h>

#include "base/text.h"

#define MEGABYTE ((int64_t)1 << 20)
#define OTHER_OUTPUT (64 * MEGABYTE)

/* Each counts the program together with every process that it starts. */
struct limits {
    /* Processor time, and separately time asleep. Waiting for a core is neither, so a loaded
     * machine changes no verdict. */
    double seconds;
    int64_t memory; /* resident bytes */
    /* Bytes on standard output. Standard error and files, which judges are easier on, get
     * OTHER_OUTPUT if that is more. */
    int64_t output;
};

struct job {
    const char *const *arguments;   /* ends with NULL; the first is looked up on the PATH */
    const char *const *environment; /* NAME=value, then NULL, on top of malpan's own; may be NULL */
    const char *folder;             /* where it runs: absolute, ".", or NULL for an empty folder */
    const char *input;              /* may be NULL */
    struct limits limits;
    int64_t stack; /* bytes; 0 leaves the system's choice */
};

enum ending {
    ENDED_BY_EXIT,   /* `code` is its exit status */
    ENDED_BY_SIGNAL, /* `code` is the signal */
    ENDED_BY_TIME,
    ENDED_ASLEEP,
    ENDED_BY_MEMORY,
    ENDED_BY_OUTPUT,
    ENDED_BY_REQUEST,
    NEVER_STARTED /* `code` is an errno */
};

enum channel {
    CHANNEL_OUTPUT,
    CHANNEL_ERRORS,
    CHANNEL_HARNESS, /* descriptor 3 */
    CHANNEL_FILE,    /* what is in the file that the job left in its empty folder, if only one */
    CHANNEL_COUNT
};

/* Start from {0}. One run may be filled many times before job_run_free. */
struct job_run {
    enum ending ending;
    int code;
    double elapsed;                      /* seconds on the clock */
    struct text channels[CHANNEL_COUNT]; /* of a long one, only the beginning and the end */
};

void job_run_free(struct job_run *run);

struct host;

/* Where a host makes its folder. */
const char *host_temporary_place(void);

/* Call it while the process has one thread. NULL, with errno set, on failure. */
struct host *host_open(int lanes);
void host_close(struct host *host);
int host_lanes(const struct host *host);
/* An absolute path. */
const char *host_folder(const struct host *host);

/* Runs the job to its end. `unwanted` is asked several times a second, and ends it by request. */
void host_run(struct host *host, int lane, const struct job *job, bool (*unwanted)(void *user),
              void *user, struct job_run *run);

/* These return false with errno set. `name` is within the host's folder, and gets the folders
 * that it needs. Reading more than `most` bytes fails with EFBIG. */
bool host_write(const struct host *host, const char *name, const char *bytes, size_t size);
bool host_read(const char *path, size_t most, struct text *out);
/* Adds the name of each thing in the folder to `names`, with a NUL after each. */
bool host_list(const char *folder, struct text *names);

/* Is there a program of this name on the PATH? */
bool host_has_program(const char *name);

/* "SIGSEGV", or NULL for a signal that programs seldom die of. */
const char *host_signal_name(int number);

#endif
