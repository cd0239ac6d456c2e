/* The files that a process may reach, as a ruleset of Landlock: see landlock(7). */
#ifndef MALPAN_OS_LINUX_LANDLOCK_H
#define MALPAN_OS_LINUX_LANDLOCK_H

#include "os/files.h"

/* From this version on, it also stops signals to processes outside. */
enum { LANDLOCK_SCOPES_SIGNALS = 6 };

/* 0 if the kernel has none. */
int landlock_version(void);

struct ruleset {
    int descriptor; /* negative if it could not be made */
    int version;
    const struct listing *hidden; /* real paths, in strcmp's order */
};

/* It allows nothing yet. */
struct ruleset ruleset_new(int version, const struct listing *hidden);

bool ruleset_hides(const struct ruleset *ruleset, const char *real_path);

/* These take a file, or a folder with all that is in it, and do nothing if it is not there. What is
 * hidden within a folder stays unreadable, though its name can be listed. */
void ruleset_allow_reading(const struct ruleset *ruleset, const char *path);
void ruleset_allow_writing(const struct ruleset *ruleset, const char *path);

/* For the calling process and all that it starts, for ever. False with errno set. */
bool ruleset_enforce(const struct ruleset *ruleset);

#endif
