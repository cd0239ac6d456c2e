/* What files.h does in the same way on every system. */
#include "os/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "os/drafts.h"

bool os_read_file(const char *path, size_t most, struct text *out)
{
    int file = os_open(path);
    if (file < 0) {
        return false;
    }
    char block[16384];
    long size;
    while ((size = os_read(file, block, sizeof block)) > 0 && (size_t)size <= most) {
        text_add_bytes(out, block, (size_t)size);
        most -= (size_t)size;
    }
    int reason = size < 0 ? errno : size > 0 ? EFBIG : ENOMEM;
    os_close(file);
    errno = reason;
    return size == 0 && !out->failed;
}

/* From the end backwards, since the start of a path may be a drive or a server, and no folder. */
static bool make_folder(char *path)
{
    if (os_is_folder(path)) {
        return true;
    }
    char *name = path + (os_last_name(path) - path);
    if (name > path + 1) {
        char separator = name[-1];
        name[-1] = '\0';
        bool has_parent = make_folder(path);
        name[-1] = separator;
        if (!has_parent) {
            return false;
        }
    }
    bool made = os_make_one_folder(path);
    int reason = errno == EEXIST ? ENOTDIR : errno;
    made = made || os_is_folder(path);
    errno = reason;
    return made;
}

bool os_make_folder(const char *path)
{
    struct text copy = {0};
    text_add(&copy, path);
    errno = ENOMEM;
    bool made = !copy.failed && make_folder(copy.data);
    text_free(&copy);
    return made;
}

bool os_save_all(const struct file_change *changes, size_t count, size_t *failed)
{
    *failed = 0;
    struct file_draft *drafts = calloc(count + 1, sizeof *drafts);
    bool saved = drafts != NULL;
    for (size_t i = 0; saved && i < count; i++) {
        *failed = i;
        saved = !changes[i].bytes || draft_prepare(&changes[i], &drafts[i]);
    }
    hold_interruptions();
    for (size_t i = 0; saved && i < count; i++) {
        *failed = i;
        saved = !drafts[i].final_path || draft_write(&changes[i], &drafts[i]);
    }
    for (size_t i = 0; saved && i < count; i++) {
        *failed = i;
        saved = draft_put_in_place(&changes[i], &drafts[i]);
    }
    int reason = errno;
    for (size_t i = 0; drafts && i < count; i++) {
        if (drafts[i].path) {
            os_remove_file(drafts[i].path);
        }
        free(drafts[i].path);
        free(drafts[i].final_path);
    }
    free(drafts);
    allow_interruptions();
    errno = reason;
    return saved;
}

bool os_save(const char *path, const char *bytes, size_t size)
{
    size_t failed;
    return os_save_all(&(struct file_change){path, size > 0 ? bytes : "", size}, 1, &failed);
}

void os_join_path(const char *folder, const char *name, struct text *path)
{
    bool has_end = !*folder || os_is_separator(folder[strlen(folder) - 1]);
    text_clear(path);
    text_format(path, "%s%s%s", folder, has_end ? "" : "/", name);
}

bool os_leads_back(const char *path, const struct folder_trail *trail)
{
    return trail && (os_is_same_folder(path, trail->path) || os_leads_back(path, trail->parent));
}

bool listing_add(struct listing *listing, const char *name)
{
    char **names = array_grow((void *)listing->names, listing->count, sizeof *names);
    listing->names = names ? names : listing->names;
    char *copy = names ? malloc(strlen(name) + 1) : NULL;
    if (copy) {
        names[listing->count++] = memcpy(copy, name, strlen(name) + 1);
    }
    return copy != NULL;
}

bool os_write_file(const char *path, const char *bytes, size_t size, bool adds)
{
    FILE *file = fopen(path, adds ? "ab" : "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    return file && fclose(file) == 0 && written;
}
