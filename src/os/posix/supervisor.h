/*
 *     malpan --socket--> supervisor --pipes--> program --> whatever that starts
 *
 * Each worker is a supervisor: a process that starts a program, watches it and tidies up after it.
 * A supervisor has a session of its own, so it lives through whatever ends malpan, sees its socket
 * close, and still tidies up. On Linux it also adopts orphans, so no process can slip away from it.
 */
#ifndef MALPAN_OS_POSIX_SUPERVISOR_H
#define MALPAN_OS_POSIX_SUPERVISOR_H

#include "os/posix/sandbox.h"

/* Makes a newly forked process the worker's supervisor. It ends, and removes the folder, when the
 * other end of the socket closes. */
_Noreturn void supervisor_main(int socket, const char *folder, int worker, bool is_trusted,
                               struct sandbox *sandbox);

#endif
