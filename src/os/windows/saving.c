/* Where a path leads, and writing there without losing anything. */
#include <ctype.h>
#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "os/drafts.h"
#include "os/terminal.h"
#include "os/windows/identity.h"
#include "os/windows/win32.h"

struct destination {
    bool is_device;        /* such as NUL, or a pipe */
    char path[PATH_BYTES]; /* whole; of a file, not a link */
    struct file_identity identity;
};

static bool refuse(int reason)
{
    errno = reason;
    return false;
}

static bool set_path(struct destination *target, const struct text *path)
{
    if (path->failed || path->size >= sizeof target->path) {
        return refuse(path->failed ? ENOMEM : ENAMETOOLONG);
    }
    memcpy(target->path, text_string(path), path->size + 1);
    return true;
}

static bool set_whole_path(struct destination *target, const char *path)
{
    struct text whole = {0};
    wchar_t *wide = long_path(path);
    if (wide) {
        add_narrowed(CP_ACP, wide, (int)wcslen(wide), &whole);
    }
    bool is_set = wide && set_path(target, &whole);
    free(wide);
    text_free(&whole);
    return is_set;
}

/* A new name differs from no other by its capitals. A colon would name a stream in another file. */
static bool find_new_file(struct destination *target)
{
    const char *name = os_last_name(target->path);
    char folder[PATH_BYTES];
    snprintf(folder, sizeof folder, "%.*s", (int)(name - target->path), target->path);
    if (!*name || strpbrk(name, "<>:\"|?*") || !os_is_folder(folder)) {
        return refuse(ENOENT);
    }
    identify_any(folder, &target->identity);
    for (size_t i = 0; name[i] && i + 1 < sizeof target->identity.new_name; i++) {
        target->identity.new_name[i] = (char)tolower((unsigned char)name[i]);
    }
    return true;
}

/* False unless it could be written. A spreadsheet that is open in Excel cannot. */
static bool find_target(const char *path, struct destination *target)
{
    *target = (struct destination){0};
    if (!set_whole_path(target, path)) {
        return false;
    }
    target->is_device = strncmp(target->path, "\\\\.\\", strlen("\\\\.\\")) == 0;
    if (target->is_device) {
        return true;
    }
    if (os_is_folder(path)) {
        return refuse(EISDIR);
    }
    HANDLE file = open_existing(path, GENERIC_WRITE);
    if (!file) {
        return errno == ENOENT && find_new_file(target);
    }
    struct text beyond_links = {0};
    target->is_device = GetFileType(file) != FILE_TYPE_DISK;
    bool fits = !add_final_path(file, &beyond_links) || set_path(target, &beyond_links);
    text_free(&beyond_links);
    CloseHandle(file);
    identify_any(path, &target->identity);
    return fits;
}

bool os_identify_output(const char *path, struct file_identity *identity, bool *replaces)
{
    struct destination target;
    if (!find_target(path, &target)) {
        return false;
    }
    *identity = target.identity;
    *replaces = !target.is_device;
    return true;
}

bool draft_prepare(const struct file_change *change, struct file_draft *draft)
{
    struct destination target;
    if (!find_target(change->path, &target)) {
        return false;
    }
    if (!target.is_device) {
        draft->final_path = _strdup(target.path);
        return draft->final_path != NULL;
    }
    os_flush(stdout); /* it may be the same console, and what was printed comes first */
    HANDLE device = open_existing(change->path, GENERIC_WRITE);
    return device && write_and_close(device, change->bytes, change->size);
}

bool draft_write(const struct file_change *change, struct file_draft *draft)
{
    static atomic_uint drafts_made;
    const char *final = draft->final_path;
    struct text path = {0};
    text_format(&path, "%.*s.malpan-%lu-%u", (int)(os_last_name(final) - final), final,
                GetCurrentProcessId(), drafts_made++);
    HANDLE file = create_file(text_string(&path), GENERIC_WRITE, 0, CREATE_NEW, 0);
    if (!file) {
        text_free(&path);
        return false;
    }
    draft->path = path.data;
    return write_and_close(file, change->bytes, change->size);
}

/* A virus scanner may hold a new file for a moment. */
static bool move_over(const wchar_t *from, const wchar_t *to)
{
    enum { MOST_TRIES = 20, MILLISECONDS_BETWEEN = 50 };
    for (int tries = 1; !MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING); tries++) {
        fail_as_windows_did();
        if (tries == MOST_TRIES || (errno != EBUSY && errno != EACCES)) {
            return false;
        }
        Sleep(MILLISECONDS_BETWEEN);
    }
    return true;
}

static bool replace(const char *from, const char *to)
{
    wchar_t *old_path = long_path(from), *new_path = long_path(to);
    bool moved = old_path && new_path && move_over(old_path, new_path);
    free(old_path);
    free(new_path);
    return moved;
}

bool draft_put_in_place(const struct file_change *change, struct file_draft *draft)
{
    if (!change->bytes) {
        return os_remove_file(change->path) || errno == ENOENT;
    }
    if (draft->path && !replace(draft->path, draft->final_path)) {
        return false;
    }
    free(draft->path);
    draft->path = NULL;
    return true;
}
