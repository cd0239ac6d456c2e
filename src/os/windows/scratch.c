#include "os/scratch.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "os/files.h"
#include "os/machine.h"
#include "os/process.h"
#include "os/windows/win32.h"

#include <sddl.h> /* after windows.h */

static bool is_ascii(const char *text)
{
    while (*text && !(*text & 0x80)) {
        text++;
    }
    return !*text;
}

/* Older compilers need a path in ASCII. The short form of a Korean user's may be that, but on
 * Korean Windows it keeps its Hangul. ProgramData has the same name in every language. */
const char *os_temporary_place(void)
{
    static char place[PATH_BYTES]; /* first asked for by workspace_open, with one thread */
    if (!*place) {
        GetTempPathA(sizeof place, place);
        GetShortPathNameA(place, place, sizeof place);
        const char *shared = getenv("ProgramData");
        if (!is_ascii(place) && shared) {
            snprintf(place, sizeof place, "%s\\", shared);
        }
    }
    return place;
}

/* Every user may read what is in ProgramData, so the folder gets the rights that %TEMP% has. */
static BOOL WINAPI create_private_folder(const wchar_t *path)
{
    union {
        TOKEN_USER token;
        char room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } user;
    HANDLE token = NULL;
    char *name = NULL;
    struct text rights = {0};
    SECURITY_ATTRIBUTES security = {.nLength = sizeof security};
    if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) &&
        GetTokenInformation(token, TokenUser, &user, sizeof user, &(DWORD){0}) &&
        ConvertSidToStringSidA(user.token.User.Sid, &name)) {
        text_format(&rights, "D:P(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)(A;OICI;FA;;;%s)", name);
    }
    bool made = rights.size > 0 &&
                ConvertStringSecurityDescriptorToSecurityDescriptorA(
                    rights.data, SDDL_REVISION_1, &security.lpSecurityDescriptor, NULL) &&
                CreateDirectoryW(path, &security);
    DWORD error = GetLastError();
    LocalFree(security.lpSecurityDescriptor);
    LocalFree(name);
    text_free(&rights);
    close_handle(&token);
    SetLastError(error);
    return made;
}

char *scratch_new(void)
{
    struct text path = {0};
    text_format(&path, "%smalpan-%lu-%x", os_temporary_place(), GetCurrentProcessId(),
                (unsigned)os_fresh_seed() & 0xffff);
    if (path.failed || !act_on_path(create_private_folder, path.data)) {
        text_free(&path);
    }
    return path.data;
}

bool scratch_make_folder(const char *path)
{
    return os_make_one_folder(path);
}

/* A warm program may still have the last case open. */
bool scratch_write(const char *path, const char *text)
{
    HANDLE file =
        create_file(path, GENERIC_WRITE, SHARE_ALL, OPEN_ALWAYS, FILE_ATTRIBUTE_TEMPORARY);
    if (!file) {
        return false;
    }
    bool written =
        write_all(file, text, strlen(text)) && (SetEndOfFile(file) || fail_as_windows_did());
    CloseHandle(file);
    return written;
}

/* Returns the file's size. `channel` may be NULL. */
static int64_t capture(const char *path, struct text *channel)
{
    HANDLE file = open_existing(path, GENERIC_READ);
    LARGE_INTEGER total = {.QuadPart = 0};
    char block[65536];
    if (file) {
        GetFileSizeEx(file, &total);
    }
    for (DWORD size; file && channel && channel->size < MOST_CAPTURED &&
                     ReadFile(file, block, sizeof block, &size, NULL) && size;) {
        text_add_bytes(channel, block, size);
    }
    close_handle(&file);
    return total.QuadPart;
}

int64_t scratch_take(const char *path, struct text *channel)
{
    int64_t size = capture(path, channel);
    if (size > 0 && !os_remove_file(path)) {
        scratch_write(path, "");
    }
    return size;
}

static BOOL WINAPI make_writable(const wchar_t *path)
{
    return SetFileAttributesW(path, FILE_ATTRIBUTE_NORMAL);
}

/* Returns the bytes removed, and counts the files. The first is captured, if there is a channel. */
static int64_t empty_folder(const char *folder, int *files, struct text *first)
{
    int64_t bytes = 0;
    struct listing listing = {0};
    struct text path = {0};
    /* A confined program can make its own folder a link to one that it could not empty. */
    if (!(attributes_of(folder) & FILE_ATTRIBUTE_REPARSE_POINT)) {
        os_list_folder(folder, &listing);
    }
    for (size_t i = 0; i < listing.count; i++) {
        text_clear(&path);
        text_format(&path, "%s\\%s", folder, listing.names[i]);
        const char *entry = text_string(&path);
        DWORD kind = attributes_of(entry);
        bool is_folder = kind & FILE_ATTRIBUTE_DIRECTORY;
        if (!(kind & FILE_ATTRIBUTE_REPARSE_POINT)) {
            bytes += is_folder ? empty_folder(entry, files, first)
                               : capture(entry, (*files)++ == 0 ? first : NULL);
            act_on_path(make_writable, entry);
        }
        (is_folder ? os_remove_folder : os_remove_file)(entry);
    }
    text_free(&path);
    listing_free(&listing);
    return bytes;
}

int64_t scratch_empty(const char *folder, struct text *channel)
{
    int files = 0;
    int64_t bytes = empty_folder(folder, &files, channel);
    if (files != 1) {
        text_clear(channel);
    }
    return bytes;
}

void scratch_remove(const char *folder)
{
    empty_folder(folder, &(int){0}, NULL);
    os_remove_folder(folder);
}
