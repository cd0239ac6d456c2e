/* Reading files and folders. Writing is in saving.c. */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include "os/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

bool os_is_folder(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

bool os_is_same_folder(const char *one, const char *other)
{
    struct stat left;
    struct stat right;
    return stat(one, &left) == 0 && stat(other, &right) == 0 && S_ISDIR(left.st_mode) &&
           left.st_dev == right.st_dev && left.st_ino == right.st_ino;
}

bool os_make_one_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool os_remove_folder(const char *path)
{
    return rmdir(path) == 0;
}

bool os_remove_file(const char *path)
{
    return unlink(path) == 0;
}

static int is_listed(const struct dirent *entry)
{
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static int by_name(const struct dirent **left, const struct dirent **right)
{
    return strcmp((*left)->d_name, (*right)->d_name);
}

bool os_list_folder(const char *path, struct listing *listing)
{
    *listing = (struct listing){0};
    struct dirent **entries;
    int count = scandir(path, &entries, is_listed, by_name);
    if (count < 0) {
        return false;
    }
    char **names = (char **)calloc((size_t)count + 1, sizeof *names);
    bool whole = names != NULL;
    for (int i = 0; i < count; i++) {
        if (whole) {
            names[i] = strdup(entries[i]->d_name);
            whole = names[i] != NULL;
        }
        free(entries[i]);
    }
    free((void *)entries);
    *listing = (struct listing){names, names ? (size_t)count : 0};
    if (!whole) {
        listing_free(listing);
        errno = ENOMEM;
    }
    return whole;
}

uint64_t os_file_stamp(const char *path)
{
    struct stat facts;
    if (stat(path, &facts) != 0) {
        return 0;
    }
#ifdef __APPLE__
    struct timespec changed = facts.st_ctimespec;
#else
    struct timespec changed = facts.st_ctim;
#endif
    uint64_t stamp = (uint64_t)changed.tv_sec * 1000000000 + (uint64_t)changed.tv_nsec;
    return ((stamp * 31 + facts.st_ino) * 31 + (uint64_t)facts.st_size) << 1 | 1;
}
