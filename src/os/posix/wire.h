/* What malpan and a supervisor say to each other. Each function returns false if the other has
 * gone. */
#ifndef MALPAN_OS_POSIX_WIRE_H
#define MALPAN_OS_POSIX_WIRE_H

#include "base/run.h"

/* Start from {0}. The launch points into the rest, and has no arguments in a request to cancel. */
struct received_launch {
    struct launch launch;
    const char *home; /* the folder that the worker's own files are to be in */
    struct text strings;
    const char **lists;
};

/* NULL asks for the end of the current run, and gets no reply of its own. */
bool wire_send_launch(int socket, const char *home, const struct launch *launch);
bool wire_receive_launch(int socket, struct received_launch *received);

bool wire_send_run(int socket, const struct run *run);
bool wire_receive_run(int socket, struct run *run);

#endif
