#include "os/libarchive.h"

#include <wchar.h>

#include "os/windows/win32.h"

/* It is in a folder beside the program, with the libraries that it needs. */
any_function libarchive_find(const char *name)
{
    static const wchar_t file[] = L"\\malpan-libarchive\\archive.dll";
    wchar_t path[PATH_BYTES + COUNT_OF(file)];
    DWORD size = GetModuleFileNameW(NULL, path, PATH_BYTES);
    wchar_t *folder_end = size > 0 && size < PATH_BYTES ? wcsrchr(path, L'\\') : NULL;
    if (!folder_end) {
        return NULL;
    }
    wmemcpy(folder_end, file, COUNT_OF(file));
    HMODULE library =
        LoadLibraryExW(path, NULL, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_SYSTEM32);
    return library ? (any_function)GetProcAddress(library, name) : NULL;
}

/* Here it keeps a name in UTF-16, whatever the locale. */
void *libarchive_enter_locale(void)
{
    return NULL;
}

void libarchive_leave_locale(void *earlier)
{
    (void)earlier;
}
