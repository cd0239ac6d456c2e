#define _GNU_SOURCE
#define _DARWIN_C_SOURCE
#include "os/scratch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/process.h"

const char *os_temporary_place(void)
{
    const char *place = getenv("TMPDIR");
    return place && *place ? place : "/tmp";
}

char *scratch_new(void)
{
    char *absolute = realpath(os_temporary_place(), NULL);
    struct text path = {.failed = !absolute};
    text_format(&path, "%s/malpan-XXXXXX", absolute ? absolute : "");
    free(absolute);
    if (path.failed || !mkdtemp(path.data)) {
        text_free(&path);
    }
    return path.data;
}

bool scratch_make_folder(const char *path)
{
    return mkdir(path, 0700) == 0;
}

/* Each case is written over the last. Emptying the file first would make ext4 send it to disk,
 * and making a new one costs as much as all else that a supervisor does. */
bool scratch_write(const char *path, const char *text)
{
    int file = open(path, O_WRONLY | O_CREAT, 0600);
    if (file < 0) {
        return false;
    }
    size_t size = strlen(text);
    errno = ENOSPC; /* for a write that stops short */
    bool written = write(file, text, size) == (ssize_t)size && ftruncate(file, (off_t)size) == 0;
    return close(file) == 0 && written;
}

static int64_t capture(int folder, const char *name, struct text *channel)
{
    int file = openat(folder, name, O_RDONLY | O_NONBLOCK | O_NOFOLLOW);
    if (file < 0) {
        return -1;
    }
    int64_t total = 0;
    char block[65536];
    for (ssize_t size; (size = read(file, block, sizeof block)) > 0; total += size) {
        text_add_bytes(channel, block, total < MOST_CAPTURED ? (size_t)size : 0);
    }
    close(file);
    return total;
}

int64_t scratch_take(const char *path, struct text *channel)
{
    int64_t size = capture(AT_FDCWD, path, channel);
    if (size < 0) {
        return 0;
    }
    unlink(path);
    return size;
}

struct removed {
    int64_t bytes;
    int files;
    struct text *first; /* captures the first file; may be NULL */
};

static void empty_folder(int parent, const char *path, struct removed *removed)
{
    int folder = openat(parent, path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    DIR *entries = folder < 0 ? NULL : fdopendir(folder);
    if (!entries) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(entries));) {
        const char *name = entry->d_name;
        if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0) {
            continue;
        }
        struct stat facts = {0};
        fstatat(folder, name, &facts, AT_SYMLINK_NOFOLLOW);
        if (S_ISDIR(facts.st_mode)) {
            fchmodat(folder, name, 0700, 0);
            empty_folder(folder, name, removed);
        } else if (S_ISREG(facts.st_mode)) {
            removed->bytes += facts.st_size;
            if (removed->files++ == 0 && removed->first) {
                capture(folder, name, removed->first);
            }
        }
        unlinkat(folder, name, S_ISDIR(facts.st_mode) ? AT_REMOVEDIR : 0);
    }
    closedir(entries);
}

int64_t scratch_empty(const char *folder, struct text *channel)
{
    struct removed removed = {.first = channel};
    empty_folder(AT_FDCWD, folder, &removed);
    if (removed.files != 1) {
        text_clear(channel);
    }
    return removed.bytes;
}

void scratch_remove(const char *folder)
{
    empty_folder(AT_FDCWD, folder, &(struct removed){0});
    rmdir(folder);
}
