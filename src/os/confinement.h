/* What keeps a checked program, and its compiler, from harming whoever checks it.
 * docs/confinement.md says exactly what is stopped on each system. */
#ifndef MALPAN_OS_CONFINEMENT_H
#define MALPAN_OS_CONFINEMENT_H

#include "base/text.h"

/* Of one run, at once. */
enum { MOST_PROCESSES = 256 };

/* Start from {0}, which confines. */
struct confinement {
    bool is_lifted;
    /* Files and folders that are not to be read, even within a folder that may be. */
    char **hidden;
    size_t hidden_count;
};

/* False when memory runs out. */
bool confinement_hide(struct confinement *confinement, const char *path);
void confinement_free(struct confinement *confinement);

/* What this system can stop. */
enum protection { STOPS_NOTHING, STOPS_WRITING, STOPS_ALL };
enum protection os_protection(void);

/* Is a setting, NAME=value, among the few that a confined program inherits? */
bool is_bare_setting(const char *setting);

#endif
