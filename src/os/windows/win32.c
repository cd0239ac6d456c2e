#include "os/windows/win32.h"

#include <errno.h>
#include <stdlib.h>

bool fail_as_windows_did(void)
{
    static const struct {
        DWORD windows;
        int standard;
    } reasons[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},
        {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_NAME, ENOENT},
        {ERROR_INVALID_DRIVE, ENOENT},
        {ERROR_BAD_NETPATH, ENOENT},
        {ERROR_ACCESS_DENIED, EACCES},
        {ERROR_ACCESS_DISABLED_BY_POLICY, EPERM},
        {ERROR_SHARING_VIOLATION, EBUSY},
        {ERROR_LOCK_VIOLATION, EBUSY},
        {ERROR_ALREADY_EXISTS, EEXIST},
        {ERROR_FILE_EXISTS, EEXIST},
        {ERROR_DIRECTORY, ENOTDIR},
        {ERROR_DISK_FULL, ENOSPC},
        {ERROR_HANDLE_DISK_FULL, ENOSPC},
        {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
        {ERROR_COMMITMENT_LIMIT, ENOMEM},
        {ERROR_BAD_EXE_FORMAT, ENOEXEC},
        {ERROR_INVALID_HANDLE, EBADF},
        {ERROR_OPERATION_ABORTED, EINTR},
    };
    DWORD error = GetLastError();
    errno = EIO;
    for (size_t i = 0; i < COUNT_OF(reasons); i++) {
        errno = reasons[i].windows == error ? reasons[i].standard : errno;
    }
    return false;
}

HANDLE open_existing(const char *path, DWORD access)
{
    HANDLE file =
        CreateFileA(path, access, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return file != INVALID_HANDLE_VALUE || fail_as_windows_did() ? file : NULL;
}

bool write_all(HANDLE file, const char *bytes, size_t size)
{
    for (DWORD written; size > 0; bytes += written, size -= written) {
        if (!WriteFile(file, bytes, size < MAXLONG ? (DWORD)size : MAXLONG, &written, NULL)) {
            return fail_as_windows_did();
        }
    }
    return true;
}

bool write_and_close(HANDLE file, const char *bytes, size_t size)
{
    bool written = write_all(file, bytes, size);
    CloseHandle(file);
    return written;
}

void close_handle(HANDLE *handle)
{
    if (*handle) {
        CloseHandle(*handle);
    }
    *handle = NULL;
}

wchar_t *widen(UINT code_page, const char *bytes, size_t size, int *units)
{
    wchar_t *wide = calloc(size + 1, sizeof *wide);
    *units =
        wide && size ? MultiByteToWideChar(code_page, 0, bytes, (int)size, wide, (int)size) : 0;
    return wide;
}

void add_narrowed(UINT code_page, const wchar_t *wide, int units, struct text *out)
{
    enum { MOST_BYTES_A_UNIT = 3 };
    int room = MOST_BYTES_A_UNIT * units + 1;
    char *bytes = malloc((size_t)room);
    out->failed |= !bytes;
    if (bytes) {
        int size = WideCharToMultiByte(code_page, 0, wide, units, bytes, room, NULL, NULL);
        text_add_bytes(out, bytes, (size_t)size);
    }
    free(bytes);
}
