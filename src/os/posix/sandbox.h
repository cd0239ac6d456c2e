/*
 * Confinement, as a supervisor applies it. linux/ has it, and unconfined/ stands in elsewhere.
 *
 * Starting a program must stay cheap, since a check starts thousands. So the supervisor takes on
 * itself whatever it can live with, and its children inherit that.
 */
#ifndef MALPAN_OS_POSIX_SANDBOX_H
#define MALPAN_OS_POSIX_SANDBOX_H

#include "os/confinement.h"
#include "os/worker.h"

/* NULL stands for no confinement. */
struct sandbox;

/* Leaves it NULL if confinement is lifted, or not to be had. `workspace` is the folder that has
 * every solution's. Each of these is false with errno set, and then nothing may be run. */
bool sandbox_new(const struct confinement *confinement, const char *workspace,
                 struct sandbox **sandbox);
void sandbox_free(struct sandbox *sandbox);

/* In a supervisor, before it forks for a launch. */
bool sandbox_prepare(struct sandbox *sandbox, const struct launch *launch,
                     const struct worker_paths *paths);
/* In the child, as the last thing before it becomes the program. */
bool sandbox_enter(const struct sandbox *sandbox);

#endif
