/*
 * Starting and ending the program that a worker watches. It is put in a job object before it runs.
 * Whatever it starts is in the job too, and Windows ends them all when malpan's handle closes,
 * however malpan ends.
 */
#ifndef MALPAN_OS_WINDOWS_CHILD_H
#define MALPAN_OS_WINDOWS_CHILD_H

#include "os/windows/win32.h"
#include "os/worker.h"

/* malpan's end of a named pipe. Its event is set when a connection or a read is complete. */
struct pipe {
    HANDLE handle; /* NULL once it is closed */
    OVERLAPPED operation;
    bool is_connected;
    char block[65536];
};

/* Start from {0}. It must stay where it is. */
struct child {
    HANDLE process, job; /* NULL if there is none */
    struct pipe pipes[PIPE_COUNT];
    int cases_untold; /* that a warm program has not opened its pipe to hear of */
};

/* False with errno set. `token` may be NULL, for malpan's own. */
bool child_start(struct child *child, const struct launch *launch, const struct worker_paths *paths,
                 bool is_trusted, HANDLE token);

/* Tells a warm program that there is a case, as soon as it listens. */
void child_offer_case(struct child *child);

/* Waits until a pipe has something or the program has ended, but not for long. */
void child_wait(const struct child *child, DWORD milliseconds);
/* Takes a block from each pipe. False if none had any. */
bool child_collect(struct child *child, struct meter *meter);
bool child_has_ended(const struct child *child);

/* Of the whole job: its processor time, and the memory that it holds or one member has held. */
double child_seconds(const struct child *child);
int64_t child_memory(const struct child *child);

/* Ends every process of the job, and returns the program's exit code. The pipes stay open, to be
 * read to their ends. */
DWORD child_end(struct child *child);
void child_close(struct child *child);

#endif
