#include "os/windows/win32.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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

/* Windows tidies no path that has the prefix, so it is made whole first. */
wchar_t *long_path(const char *path)
{
    static const wchar_t prefix[] = L"\\\\?\\UNC";
    wchar_t *given = widen(CP_ACP, path, strlen(path), &(int){0});
    DWORD room = given ? GetFullPathNameW(given, 0, NULL, NULL) : 0;
    wchar_t *whole = room > 0 ? calloc(COUNT_OF(prefix) + room, sizeof *whole) : NULL;
    if (whole) {
        GetFullPathNameW(given, room, whole, NULL);
    } else {
        errno = given && room == 0 ? ENOENT : ENOMEM;
    }
    free(given);
    if (whole && wcsncmp(whole, L"\\\\?\\", 4) != 0 && wcsncmp(whole, L"\\\\.\\", 4) != 0) {
        /* C:\a becomes \\?\C:\a, and \\server\a becomes \\?\UNC\server\a. */
        bool is_remote = whole[0] == L'\\';
        size_t size = wcslen(prefix) - (is_remote ? 0 : strlen("UNC"));
        memmove(whole + size, whole + is_remote, (wcslen(whole + is_remote) + 1) * sizeof *whole);
        memcpy(whole, prefix, size * sizeof *whole);
    }
    return whole;
}

HANDLE create_file(const char *path, DWORD access, DWORD sharing, DWORD disposition, DWORD flags)
{
    wchar_t *wide = long_path(path);
    HANDLE file = wide ? CreateFileW(wide, access, sharing, NULL, disposition, flags, NULL) : NULL;
    file = file != INVALID_HANDLE_VALUE || fail_as_windows_did() ? file : NULL;
    free(wide);
    return file;
}

DWORD attributes_of(const char *path)
{
    wchar_t *wide = long_path(path);
    DWORD attributes = wide ? GetFileAttributesW(wide) : INVALID_FILE_ATTRIBUTES;
    if (wide && attributes == INVALID_FILE_ATTRIBUTES) {
        fail_as_windows_did();
    }
    free(wide);
    return attributes;
}

bool act_on_path(BOOL(WINAPI *act)(const wchar_t *path), const char *path)
{
    wchar_t *wide = long_path(path);
    bool done = wide && (act(wide) || fail_as_windows_did());
    free(wide);
    return done;
}

bool add_final_path(HANDLE file, struct text *out)
{
    DWORD room = GetFinalPathNameByHandleW(file, NULL, 0, 0) + 1;
    wchar_t *wide = calloc(room, sizeof *wide);
    DWORD size = wide ? GetFinalPathNameByHandleW(file, wide, room, 0) : 0;
    bool known = size > 0 && size < room;
    if (known) {
        add_narrowed(CP_ACP, wide, (int)size, out);
    }
    free(wide);
    return known && !out->failed;
}

HANDLE open_existing(const char *path, DWORD access)
{
    return create_file(path, access, SHARE_ALL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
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
