/* What keeps a checked program, and its compiler, from harming whoever checks it.
 * docs/confinement.md says exactly what is stopped on each system. */
#ifndef MALPAN_OS_CONFINEMENT_H
#define MALPAN_OS_CONFINEMENT_H

#include "os/files.h"

/* Of one run, at once. */
enum { MOST_PROCESSES = 256 };

/* Start from {0}, which confines. */
struct confinement {
    bool is_lifted;
    struct listing hidden; /* files and folders that are not to be read, wherever they are */
    struct listing named;  /* by a command of the user's own, which may read them unless hidden */
};

void confinement_free(struct confinement *confinement);

/* What this system can stop. */
enum protection { STOPS_NOTHING, STOPS_WRITING, STOPS_ALL };
enum protection os_protection(void);

/* Is a setting, NAME=value, among the few that a confined program inherits? */
bool is_bare_setting(const char *setting);

#endif
