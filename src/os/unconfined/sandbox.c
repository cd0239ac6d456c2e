/* For a system on which malpan knows no way to confine a program. */
#include "os/posix/sandbox.h"

enum protection os_protection(void)
{
    return STOPS_NOTHING;
}

bool sandbox_new(const struct confinement *confinement, const char *workspace,
                 struct sandbox **sandbox)
{
    (void)confinement;
    (void)workspace;
    *sandbox = NULL;
    return true;
}

void sandbox_free(struct sandbox *sandbox)
{
    (void)sandbox;
}

bool sandbox_prepare(struct sandbox *sandbox, const struct launch *launch,
                     const struct worker_paths *paths)
{
    (void)launch;
    (void)paths;
    return !sandbox;
}

bool sandbox_enter(const struct sandbox *sandbox)
{
    return !sandbox;
}
