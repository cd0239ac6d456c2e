/* malpan's side of a workspace. The workers themselves are supervisors: see supervisor.h. */
#define _GNU_SOURCE
#define _DARWIN_C_SOURCE
#include "os/process.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/files.h"
#include "os/posix/supervisor.h"
#include "os/posix/wire.h"
#include "os/scratch.h"
#include "os/threads.h"

struct workspace {
    char *folder;
    struct sandbox *sandbox;
    int workers;
    pid_t supervisors[MAX_THREADS];
    int sockets[MAX_THREADS];
    atomic_size_t folders_made;
    atomic_bool broken;
};

static bool add_worker(struct workspace *workspace, bool is_trusted)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        return false;
    }
    workspace->sockets[workspace->workers] = ends[0];
    pid_t supervisor = fork();
    if (supervisor == 0) {
        for (int worker = 0; worker <= workspace->workers; worker++) {
            close(workspace->sockets[worker]);
        }
        supervisor_main(ends[1], workspace->folder, workspace->workers, is_trusted,
                        workspace->sandbox);
    }
    close(ends[1]);
    if (supervisor < 0) {
        close(ends[0]);
        return false;
    }
    workspace->supervisors[workspace->workers++] = supervisor;
    return true;
}

struct workspace *workspace_open(int workers, const struct confinement *confinement)
{
    struct workspace *workspace = calloc(1, sizeof *workspace);
    if (!workspace) {
        return NULL;
    }
    workspace->folder = scratch_new();
    bool ready =
        workspace->folder && sandbox_new(confinement, workspace->folder, &workspace->sandbox);
    while (ready && workspace->workers < workers && workspace->workers < MAX_THREADS &&
           add_worker(workspace, confinement->is_lifted)) {
    }
    if (workspace->workers == 0) {
        int error = errno;
        workspace_close(workspace);
        errno = error;
        return NULL;
    }
    return workspace;
}

void workspace_close(struct workspace *workspace)
{
    for (int worker = 0; worker < workspace->workers; worker++) {
        close(workspace->sockets[worker]);
    }
    for (int worker = 0; worker < workspace->workers; worker++) {
        while (waitpid(workspace->supervisors[worker], NULL, 0) < 0 && errno == EINTR) {
        }
    }
    if (workspace->folder) {
        scratch_remove(workspace->folder);
    }
    sandbox_free(workspace->sandbox);
    free(workspace->folder);
    free(workspace);
}

int workspace_workers(const struct workspace *workspace)
{
    return workspace->workers;
}

bool workspace_is_whole(const struct workspace *workspace)
{
    return !workspace->broken;
}

bool workspace_add_folder(struct workspace *workspace, struct text *folder)
{
    text_format(folder, "%s/%zu", workspace->folder, ++workspace->folders_made);
    errno = ENOMEM;
    if (folder->failed || !scratch_make_folder(folder->data)) {
        workspace->broken = true;
        return false;
    }
    return true;
}

void workspace_make_executable(const char *folder, const char *name)
{
    struct text path = {0};
    os_join_path(folder, name, &path);
    chmod(text_string(&path), 0700);
    text_free(&path);
}

bool os_make_cache(const char *name, struct text *folder)
{
    const char *caches = getenv("XDG_CACHE_HOME");
    bool is_set = caches && *caches == '/';
    const char *root = is_set ? caches : getenv("HOME");
    text_format(folder, "%s/%smalpan/%s", root ? root : "", is_set ? "" : ".cache/", name);
    return root && *root == '/' && !folder->failed && os_make_folder(folder->data);
}

/* It holds answers, which are for no other user either. */
bool os_make_own_cache(struct text *folder)
{
    return os_make_cache("checks", folder) && chmod(folder->data, 0700) == 0;
}

/* NULL for a signal that programs seldom die of. */
static const char *signal_name(int number)
{
    static const char *const names[] = {
        [SIGSEGV] = "SIGSEGV", [SIGABRT] = "SIGABRT", [SIGFPE] = "SIGFPE",   [SIGILL] = "SIGILL",
        [SIGBUS] = "SIGBUS",   [SIGTRAP] = "SIGTRAP", [SIGKILL] = "SIGKILL", [SIGTERM] = "SIGTERM",
        [SIGPIPE] = "SIGPIPE", [SIGINT] = "SIGINT",   [SIGALRM] = "SIGALRM"};
    return number > 0 && (size_t)number < COUNT_OF(names) ? names[number] : NULL;
}

void workspace_run(struct workspace *workspace, int worker, const char *folder,
                   const struct launch *launch, bool (*should_cancel)(void *user), void *user,
                   struct run *run)
{
    int socket = workspace->sockets[worker];
    bool heard = wire_send_launch(socket, folder, launch);
    while (heard && poll(&(struct pollfd){socket, POLLIN, 0}, 1, 50) <= 0) {
        if (should_cancel(user)) {
            heard = wire_send_launch(socket, folder, NULL);
            break;
        }
    }
    if (!heard || !wire_receive_run(socket, run)) {
        run_clear(run);
        run->ending = NEVER_STARTED;
        run->code = EPIPE;
        workspace->broken = true;
    }
    run->signal_name = run->ending == ENDED_BY_SIGNAL ? signal_name(run->code) : NULL;
}

/* The folder is the first `size` bytes of `folder`. */
static bool is_program_in(const char *folder, size_t size, const char *name, struct text *path)
{
    text_clear(path);
    text_format(path, "%.*s/%s", (int)size, folder, name);
    return *folder == '/' && access(text_string(path), X_OK) == 0 && !os_is_folder(path->data);
}

static bool is_program_beside(const char *other, const char *name, struct text *path)
{
    const char *slash = other ? strrchr(other, '/') : NULL;
    return slash && is_program_in(other, (size_t)(slash - other), name, path);
}

bool os_find_program(const char *name, const char *beside, struct text *path)
{
    char *installed = beside ? realpath(beside, NULL) : NULL;
    bool found = is_program_beside(installed, name, path) || is_program_beside(beside, name, path);
    free(installed);
    const char *folders = getenv("PATH");
    for (const char *at = folders ? folders : "/usr/bin:/bin"; *at && !found; at += *at == ':') {
        size_t size = strcspn(at, ":");
        found = is_program_in(at, size, name, path);
        at += size;
    }
    return found;
}

void os_prepare_shell(struct shell_call *call, const char *command, const char *operand)
{
    *call = (struct shell_call){.arguments = {"/bin/sh", "-c", command, "sh", operand}};
}

/* A shell reports a signal as 128 more than its number, and 126 or 127 if it ran nothing. */
void os_read_shell_status(struct run *run)
{
    if (run->ending == ENDED_BY_EXIT && (run->code == 126 || run->code == 127)) {
        run->ending = NEVER_STARTED;
        run->code = 0;
    } else if (run->ending == ENDED_BY_EXIT && signal_name(run->code - 128)) {
        run->ending = ENDED_BY_SIGNAL;
        run->code -= 128;
        run->signal_name = signal_name(run->code);
    }
}
