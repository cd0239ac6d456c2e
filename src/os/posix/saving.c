/* Where a path leads, and writing there without losing anything. */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/drafts.h"
#include "os/terminal.h"

static bool fail(int reason)
{
    errno = reason;
    return false;
}

/* ---- Where a path leads ---- */

struct destination {
    enum { NEW_FILE, OLD_FILE, DEVICE, OPEN_STREAM } kind;
    char path[PATH_MAX]; /* with a slash in it; of a file, not a link */
    int stream;
    struct stat about; /* of a new file, its folder's */
};

/* Puts `name` in place of the path's last name, or of the whole path if it is absolute. */
static bool go_to(char path[PATH_MAX], const char *name)
{
    size_t kept = *name == '/' ? 0 : (size_t)(os_last_name(path) - path);
    size_t room = PATH_MAX - kept;
    return (size_t)snprintf(path + kept, room, "%s", name) < room || fail(ENAMETOOLONG);
}

static bool may_write_in_folder_of(const char *path, struct stat *about)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", path);
    return go_to(folder, ".") && stat(folder, about) == 0 && access(folder, W_OK | X_OK) == 0;
}

/* N if the path is /dev/fd/N, however its folder is spelt, and otherwise -1. */
static int stream_named(const char *path)
{
    const char *name = os_last_name(path);
    char *end;
    long stream = strtol(name, &end, 10);
    if (end == name || *end || stream < 0 || stream > INT_MAX) {
        return -1;
    }
    char folder[PATH_MAX], real_folder[PATH_MAX], streams[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s", (int)(name - path), path);
    bool among_streams = realpath(folder, real_folder) && realpath("/dev/fd", streams) &&
                         strcmp(real_folder, streams) == 0;
    return among_streams ? (int)stream : -1;
}

/* One link at a time, since realpath() passes through /dev/fd, and gives up at a missing file. */
static bool follow_links(const char *path, struct destination *target)
{
    enum { MOST_LINKS = 40 };
    char next[PATH_MAX];
    snprintf(target->path, sizeof target->path, "./");
    for (int links = 0; links <= MOST_LINKS; links++) {
        if (!go_to(target->path, links == 0 ? path : next)) {
            return false;
        }
        target->stream = stream_named(target->path);
        ssize_t size = readlink(target->path, next, sizeof next - 1);
        if (target->stream >= 0 || size < 0) {
            return true;
        }
        next[size] = '\0';
    }
    return fail(ELOOP);
}

/* False unless it could be written. */
static bool find_target(const char *path, struct destination *target)
{
    if (!follow_links(path, target)) {
        return false;
    }
    if (target->stream >= 0) {
        target->kind = OPEN_STREAM;
        return fstat(target->stream, &target->about) == 0 &&
               ((fcntl(target->stream, F_GETFL) & O_ACCMODE) != O_RDONLY || fail(EBADF));
    }
    if (stat(path, &target->about) != 0) {
        target->kind = NEW_FILE;
        return errno == ENOENT && *os_last_name(target->path) &&
               may_write_in_folder_of(target->path, &target->about);
    }
    if (S_ISDIR(target->about.st_mode)) {
        return fail(EISDIR);
    }
    target->kind = S_ISREG(target->about.st_mode) ? OLD_FILE : DEVICE;
    struct stat folder;
    return access(path, W_OK) == 0 &&
           (target->kind == DEVICE || may_write_in_folder_of(target->path, &folder));
}

static bool is_replaced(const struct destination *target)
{
    return target->kind == NEW_FILE || target->kind == OLD_FILE;
}

/* ---- Telling files apart ---- */

static struct file_identity identity_of(const struct stat *about)
{
    return (struct file_identity){.is_file = true,
                                  .device = (uint64_t)about->st_dev,
                                  .number = about->st_ino,
                                  .size = about->st_size};
}

void os_identify(const char *path, struct file_identity *identity)
{
    struct stat about;
    if (stat(path, &about) == 0 && S_ISREG(about.st_mode)) {
        *identity = identity_of(&about);
    }
}

void os_identify_stream(FILE *stream, struct file_identity *identity)
{
    struct stat about;
    if (fstat(fileno(stream), &about) == 0 && S_ISREG(about.st_mode)) {
        *identity = identity_of(&about);
    }
}

bool os_identify_output(const char *path, struct file_identity *identity, bool *replaces)
{
    struct destination target;
    if (!find_target(path, &target)) {
        return false;
    }
    if (target.kind == NEW_FILE || S_ISREG(target.about.st_mode)) {
        *identity = identity_of(&target.about);
    }
    if (target.kind == NEW_FILE) {
        snprintf(identity->new_name, sizeof identity->new_name, "%s", os_last_name(target.path));
    }
    *replaces = is_replaced(&target);
    return true;
}

/* ---- Writing ---- */

static bool write_and_close(int file, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if ((errno == EINTR || errno == EAGAIN) && !os_interrupted()) {
            poll(&(struct pollfd){.fd = file, .events = POLLOUT}, 1, -1);
        } else {
            int reason = errno;
            close(file);
            return fail(reason);
        }
    }
    return close(file) == 0;
}

static bool add_to(const struct destination *target, const struct file_change *change)
{
    fflush(stdout); /* it may be the same stream, and what was printed comes first */
    int file =
        target->kind == DEVICE ? open(change->path, O_WRONLY | O_CLOEXEC) : dup(target->stream);
    if (file >= 0 && S_ISREG(target->about.st_mode)) {
        lseek(file, 0, SEEK_END);
    }
    return file >= 0 && write_and_close(file, change->bytes, change->size);
}

static mode_t mode_of_new_file(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

bool draft_prepare(const struct file_change *change, struct file_draft *draft)
{
    struct destination target;
    if (!find_target(change->path, &target)) {
        return false;
    }
    if (!is_replaced(&target)) {
        return add_to(&target, change);
    }
    draft->mode = target.kind == OLD_FILE ? target.about.st_mode & 0777 : mode_of_new_file();
    draft->final_path = strdup(target.path);
    return draft->final_path != NULL;
}

bool draft_write(const struct file_change *change, struct file_draft *draft)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s", draft->final_path);
    char *name = go_to(path, ".malpan-XXXXXX") ? strdup(path) : NULL;
    int file = name ? mkstemp(name) : -1;
    if (file < 0) {
        free(name);
        return false;
    }
    draft->path = name;
    fchmod(file, (mode_t)draft->mode); /* some file systems have no modes, and that is no failure */
    return write_and_close(file, change->bytes, change->size);
}

bool draft_put_in_place(const struct file_change *change, struct file_draft *draft)
{
    if (!change->bytes) {
        return unlink(change->path) == 0 || errno == ENOENT;
    }
    if (draft->path && rename(draft->path, draft->final_path) != 0) {
        return false;
    }
    free(draft->path);
    draft->path = NULL;
    return true;
}

static _Thread_local sigset_t held_before;

void hold_interruptions(void)
{
    sigset_t all_signals;
    sigfillset(&all_signals);
    pthread_sigmask(SIG_BLOCK, &all_signals, &held_before);
}

void allow_interruptions(void)
{
    pthread_sigmask(SIG_SETMASK, &held_before, NULL);
}
