#include "os/desktop.h"

#include <stdlib.h>
#include <winsock2.h>

#include "os/files.h"
#include "os/windows/win32.h"

#include <shellapi.h>

bool os_add_own_folder(struct text *folder)
{
    wchar_t path[PATH_BYTES];
    DWORD size = GetModuleFileNameW(NULL, path, PATH_BYTES);
    const wchar_t *end = size > 0 && size < PATH_BYTES ? wcsrchr(path, L'\\') : NULL;
    if (end) {
        add_narrowed(CP_ACP, path, (int)(end + 1 - path), folder);
    }
    return end != NULL;
}

bool os_start_sockets(void)
{
    WSADATA about;
    return WSAStartup(MAKEWORD(2, 2), &about) == 0;
}

/* The shell's library is loaded only here, since it would slow the start of every command. */
bool os_open_browser(const char *address)
{
    enum { LAST_ERROR = 32 };
    HMODULE shell = LoadLibraryExW(L"shell32.dll", NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
    void (*found)(void) = shell ? (void (*)(void))GetProcAddress(shell, "ShellExecuteA") : NULL;
    __typeof__(ShellExecuteA) *execute = (__typeof__(ShellExecuteA) *)found;
    return execute &&
           (INT_PTR)execute(NULL, "open", address, NULL, NULL, SW_SHOWNORMAL) > LAST_ERROR;
}
