/* Reading files and folders. Writing is in saving.c. */
#include "os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

#include "os/terminal.h"
#include "os/threads.h"
#include "os/windows/console.h"
#include "os/windows/win32.h"

/* ---- Reading ---- */

int os_open(const char *path)
{
    if (!path) {
        return 0;
    }
    if (os_is_folder(path)) {
        errno = EISDIR;
        return -1;
    }
    HANDLE file = open_existing(path, GENERIC_READ);
    return file ? _open_osfhandle((intptr_t)file, _O_RDONLY) : -1;
}

void os_close(int file)
{
    if (file > 0) {
        _close(file);
    }
}

/* Nothing but a read waits for a pipe, and a console has keys long before it has a line. */
bool os_readable(int file, double seconds)
{
    HANDLE handle = handle_of(file);
    if (is_console(handle)) {
        return console_has_text() || WaitForSingleObject(handle, (DWORD)(seconds * 1000)) == 0;
    }
    DWORD waiting = 0;
    double deadline = os_clock() + seconds;
    while (GetFileType(handle) == FILE_TYPE_PIPE &&
           PeekNamedPipe(handle, NULL, 0, NULL, &waiting, NULL) && waiting == 0) {
        if (os_clock() >= deadline) {
            return false;
        }
        Sleep(1);
    }
    return true;
}

long os_read(int file, char *bytes, size_t room)
{
    HANDLE handle = handle_of(file);
    if (is_console(handle)) {
        return console_read(handle, bytes, room);
    }
    /* A writer may send no bytes at all, and that is not the end of a pipe. */
    DWORD size = 0;
    do {
        if (!ReadFile(handle, bytes, (DWORD)room, &size, NULL) &&
            GetLastError() != ERROR_MORE_DATA) {
            return GetLastError() == ERROR_BROKEN_PIPE || fail_as_windows_did() ? 0 : -1;
        }
    } while (size == 0 && PeekNamedPipe(handle, NULL, 0, NULL, &(DWORD){0}, NULL));
    return (long)size;
}

/* ---- Folders ---- */

bool os_exists(const char *path)
{
    return attributes_of(path) != INVALID_FILE_ATTRIBUTES;
}

bool os_is_folder(const char *path)
{
    DWORD attributes = attributes_of(path);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
}

static BOOL WINAPI create_folder(const wchar_t *path)
{
    return CreateDirectoryW(path, NULL);
}

bool os_make_one_folder(const char *path)
{
    return act_on_path(create_folder, path);
}

bool os_remove_folder(const char *path)
{
    return act_on_path(RemoveDirectoryW, path);
}

bool os_remove_file(const char *path)
{
    return act_on_path(DeleteFileW, path);
}

static bool add_name(struct listing *listing, const wchar_t *wide)
{
    if (wcscmp(wide, L".") == 0 || wcscmp(wide, L"..") == 0) {
        return true;
    }
    struct text name = {0};
    add_narrowed(CP_ACP, wide, (int)wcslen(wide), &name);
    char **names =
        name.failed ? NULL : realloc(listing->names, (listing->count + 1) * sizeof *names);
    if (!names) {
        text_free(&name);
        return false;
    }
    listing->names = names;
    names[listing->count++] = name.data;
    return true;
}

static int by_name(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

/* In UTF-16, since a long Korean name would not fit the structure for bytes. */
bool os_list_folder(const char *path, struct listing *listing)
{
    *listing = (struct listing){0};
    if (!os_is_folder(path)) {
        errno = os_exists(path) ? ENOTDIR : ENOENT;
        return false;
    }
    struct text pattern = {0};
    text_format(&pattern, "%s%s*", path, *os_last_name(path) ? "\\" : "");
    wchar_t *wide = long_path(text_string(&pattern));
    WIN32_FIND_DATAW found;
    HANDLE search = wide ? FindFirstFileW(wide, &found) : INVALID_HANDLE_VALUE;
    bool whole = search != INVALID_HANDLE_VALUE || fail_as_windows_did();
    for (bool more = whole; more; more = whole && FindNextFileW(search, &found)) {
        errno = ENOMEM;
        whole = add_name(listing, found.cFileName);
    }
    FindClose(search);
    free(wide);
    text_free(&pattern);
    if (!whole) {
        listing_free(listing);
    } else if (listing->count > 1) {
        qsort(listing->names, listing->count, sizeof *listing->names, by_name);
    }
    return whole;
}
