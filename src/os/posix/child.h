/* Starting and ending the program that a supervisor watches. */
#ifndef MALPAN_OS_POSIX_CHILD_H
#define MALPAN_OS_POSIX_CHILD_H

#include <sys/types.h>

#include "os/posix/process_list.h"
#include "os/posix/sandbox.h"

struct child {
    pid_t id;              /* 0 if there is none */
    int pipes[PIPE_COUNT]; /* the supervisor's ends, or -1; none blocks. In the child each is one
                            * more
                            */
};

/* Readies a newly forked process for having children: its signals, session, descriptors and
 * environment. Returns the socket's new descriptor, or -1. */
int child_prepare_parent(int socket, bool is_trusted);

/* False with errno set, if the program could not be executed. */
bool child_start(struct child *child, const struct launch *launch, const struct worker_paths *paths,
                 struct sandbox *sandbox);

/* It is left unreaped, so that its process group's number stays its own. */
bool child_has_ended(const struct child *child);

/* Ends and reaps every descendant, and returns the child's wait status. `used` gets the sum of
 * their times and the greatest memory. The pipes stay open, to be read to their ends. */
int child_end(struct child *child, struct process_totals *used);

void child_close_pipes(struct child *child);

#endif
