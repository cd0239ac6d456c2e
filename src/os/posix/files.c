#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include "os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "os/terminal.h"

int os_open(const char *path)
{
    return path ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
}

void os_close(int file)
{
    if (file > STDIN_FILENO) {
        close(file);
    }
}

bool os_readable(int file, double seconds)
{
    return poll(&(struct pollfd){.fd = file, .events = POLLIN}, 1, (int)(seconds * 1000)) > 0;
}

long os_read(int file, char *bytes, size_t room)
{
    for (;;) {
        ssize_t size = read(file, bytes, room);
        if (size >= 0 || (errno != EINTR && errno != EAGAIN) || os_interrupted()) {
            return (long)size;
        }
        os_readable(file, 1);
    }
}

bool os_exists(const char *path)
{
    struct stat about;
    return lstat(path, &about) == 0;
}

bool os_make_folder(const char *path)
{
    struct stat about;
    if (stat(path, &about) != 0) {
        return mkdir(path, 0777) == 0;
    }
    errno = ENOTDIR;
    return S_ISDIR(about.st_mode);
}

bool os_same_file(const char *input, const char *path)
{
    struct stat read_from;
    struct stat written;
    return (input ? stat(input, &read_from) : fstat(STDIN_FILENO, &read_from)) == 0 &&
           stat(path, &written) == 0 && S_ISREG(written.st_mode) &&
           read_from.st_dev == written.st_dev && read_from.st_ino == written.st_ino;
}

static bool write_and_close(int file, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0 && (errno != EINTR || os_interrupted())) {
            int reason = errno;
            close(file);
            errno = reason;
            return false;
        }
        bytes += written > 0 ? written : 0;
        size -= written > 0 ? (size_t)written : 0;
    }
    return close(file) == 0;
}

static mode_t mode_of_new_file(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* Writes a new file beside `path`, and gives it that name once it is whole. */
static bool replace(const char *path, mode_t mode, const char *bytes, size_t size)
{
    const char *slash = strrchr(path, '/');
    struct text draft = {0};
    text_add_bytes(&draft, path, slash ? (size_t)(slash + 1 - path) : 0);
    text_add(&draft, ".malpan-XXXXXX");
    int file = draft.failed ? -1 : mkstemp(draft.data);
    bool saved = file >= 0;
    if (saved) {
        fchmod(file, mode); /* some file systems have no modes, and that is no failure */
        saved = write_and_close(file, bytes, size) && rename(draft.data, path) == 0;
    }
    int reason = errno;
    if (file >= 0 && !saved) {
        unlink(draft.data);
    }
    text_free(&draft);
    errno = reason;
    return saved;
}

bool os_save(const char *path, const char *bytes, size_t size)
{
    struct stat old;
    if (stat(path, &old) != 0) {
        return errno == ENOENT && replace(path, mode_of_new_file(), bytes, size);
    }
    if (!S_ISREG(old.st_mode)) { /* a device or a pipe is written to, never replaced */
        int file = open(path, O_WRONLY | O_CLOEXEC);
        return file >= 0 && write_and_close(file, bytes, size);
    }
    char *target = access(path, W_OK) == 0 ? realpath(path, NULL) : NULL; /* links stay links */
    bool saved = target && replace(target, old.st_mode & 0777, bytes, size);
    int reason = errno;
    free(target);
    errno = reason;
    return saved;
}
