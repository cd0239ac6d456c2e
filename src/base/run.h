/* A run of another program, as plain data: how it is to be started, and what came of it. The
 * checker and the languages speak of runs in these terms, and never make one themselves. */
#ifndef MALPAN_BASE_RUN_H
#define MALPAN_BASE_RUN_H

#include <stdint.h>

#include "base/text.h"

#define MEGABYTE ((int64_t)1 << 20)

/* Each counts the program together with every process that it starts. */
struct limits {
    /* Processor time, and separately time asleep. Waiting for a core is neither, so a loaded
     * machine changes no verdict. */
    double seconds;
    int64_t memory; /* resident bytes */
    int64_t output; /* bytes on standard output */
    bool keeps_all; /* of a long output, and not only what run_capture keeps */
};

/* Judges are easier on standard error and on files. */
static inline int64_t limit_on_other_output(struct limits limits)
{
    return limits.output > 64 * MEGABYTE ? limits.output : 64 * MEGABYTE;
}

/* The most that a program took on any one case, as those limits count it. Both are 0 if it never
 * ran. */
struct usage {
    double seconds;
    int64_t memory;
};

/* What a program is for. All but the first are a problem's own. */
enum role {
    ROLE_SOLUTION,
    ROLE_REFERENCE,
    ROLE_GENERATOR,
    ROLE_VALIDATOR,
    ROLE_CHECKER,
    ROLE_COUNT
};

/* Where a program runs. */
enum place {
    IN_EMPTY_FOLDER,  /* a solution: just below its build's folder, which it may read */
    IN_BUILD_FOLDER,  /* a compiler */
    IN_CURRENT_FOLDER /* a command of the user's own, which may only read there */
};

struct launch {
    const char *const *arguments; /* ends with NULL; the first is looked up on the PATH */
    /* Changes to malpan's own, in order, then NULL. NAME=value sets a variable, and a bare PREFIX
     * removes all that begin so. */
    const char *const *environment;
    enum place place;

    /* Any of these may be NULL. */
    const char *input;
    const char *order;   /* for its harness */
    const char *tool;    /* a program whose toolchain it may read, as it may its own */
    const char *operand; /* a file or a folder that a command may read */
    const char *cache;   /* a folder that a compiler may write in */

    struct limits limits;
    int64_t stack; /* bytes; 0 leaves the system's choice */
    /* The program can run case after case, and may be kept for the next: see languages/protocol.h.
     */
    bool warm;
    int program; /* a warm one is kept only for launches with the same number */
};

enum ending {
    ENDED_BY_EXIT,   /* `code` is its exit status */
    ENDED_BY_SIGNAL, /* `code` is the signal */
    ENDED_BY_TIME,
    ENDED_ASLEEP,
    ENDED_BY_MEMORY,
    ENDED_BY_OUTPUT, /* `code` is the channel: CHANNEL_OUTPUT, or any other for all the rest */
    ENDED_BY_REQUEST,
    NEVER_STARTED,     /* `code` is an errno */
    ENDED_BY_PROCESSES /* it had too many */
};

enum channel {
    CHANNEL_OUTPUT,
    CHANNEL_ERRORS,
    CHANNEL_EVENTS, /* from a harness, a line each: the event's kind, a space, and its text */
    CHANNEL_FILE,   /* what is in the file that the program left in its empty folder, if only one */
    CHANNEL_COUNT
};

/* Start from {0}. One run may be filled many times before run_free. */
struct run {
    enum ending ending;
    int code;
    const char *signal_name; /* "SIGSEGV", or NULL */
    bool warm;               /* the process was not this run's alone */
    double seconds, asleep;  /* as struct limits counts them */
    double elapsed;          /* seconds on the clock */
    int64_t memory;          /* the most resident bytes that were seen; 0 if that is not known */
    struct text channels[CHANNEL_COUNT];
};

/* Adds to a channel, which keeps only the beginning and the end of a long output. Long stretches of
 * blank space are shortened first, so an output with a gap in it has many words. */
void run_capture(struct text *channel, const char *bytes, size_t size);

void run_clear(struct run *run);
void run_free(struct run *run);

#endif
