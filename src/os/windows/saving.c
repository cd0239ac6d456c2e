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

static bool fits(DWORD size)
{
    return size == 0 ? fail_as_windows_did() : size < PATH_BYTES || refuse(ENAMETOOLONG);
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
    if (!fits(GetFullPathNameA(path, PATH_BYTES, target->path, NULL))) {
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
    char beyond_links[PATH_BYTES];
    target->is_device = GetFileType(file) != FILE_TYPE_DISK;
    DWORD size = GetFinalPathNameByHandleA(file, beyond_links, PATH_BYTES, 0);
    if (size > 0 && size < PATH_BYTES) { /* some drives cannot say */
        memcpy(target->path, beyond_links, size + 1);
    }
    CloseHandle(file);
    identify_any(path, &target->identity);
    return true;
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
    HANDLE file = CreateFileA(text_string(&path), GENERIC_WRITE, 0, NULL, CREATE_NEW, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        fail_as_windows_did();
        text_free(&path);
        return false;
    }
    draft->path = path.data;
    return write_and_close(file, change->bytes, change->size);
}

/* A virus scanner may hold a new file for a moment. */
static bool replace(const char *from, const char *to)
{
    enum { MOST_TRIES = 20, MILLISECONDS_BETWEEN = 50 };
    for (int tries = 1; !MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING); tries++) {
        fail_as_windows_did();
        if (tries == MOST_TRIES || (errno != EBUSY && errno != EACCES)) {
            return false;
        }
        Sleep(MILLISECONDS_BETWEEN);
    }
    return true;
}

bool draft_put_in_place(const struct file_change *change, struct file_draft *draft)
{
    if (!change->bytes) {
        return DeleteFileA(change->path) || fail_as_windows_did() || errno == ENOENT;
    }
    if (draft->path && !replace(draft->path, draft->final_path)) {
        return false;
    }
    free(draft->path);
    draft->path = NULL;
    return true;
}
