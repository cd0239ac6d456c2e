/*
 * What the files of this folder share. Their bytes are in the system's code page, which the
 * program's manifest makes UTF-8 from Windows 10 version 1903 on.
 */
#ifndef MALPAN_OS_WINDOWS_WIN32_H
#define MALPAN_OS_WINDOWS_WIN32_H

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "base/text.h"

enum { PATH_BYTES = 4096, SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

/* Sets errno from GetLastError(), and returns false. */
bool fail_as_windows_did(void);

/* The whole path in UTF-16, to be freed. It begins with \\?\, unless it is a device's, since only
 * so may it be over 260 characters on every machine. NULL with errno set. */
wchar_t *long_path(const char *path);

/* These take a path of any length, and leave errno set on failure. */
/* NULL on failure. */
HANDLE create_file(const char *path, DWORD access, DWORD sharing, DWORD disposition, DWORD flags);
/* INVALID_FILE_ATTRIBUTES on failure. */
DWORD attributes_of(const char *path);
/* Calls a function such as DeleteFileW. */
bool act_on_path(BOOL(WINAPI *act)(const wchar_t *path), const char *path);

/* Adds the whole path of an open file, beyond any links. Some drives cannot say. */
bool add_final_path(HANDLE file, struct text *out);

/* Opens a file that is there, or a folder, and shares it. NULL with errno set. */
HANDLE open_existing(const char *path, DWORD access);

/* Both leave errno set on failure. */
bool write_all(HANDLE file, const char *bytes, size_t size);
bool write_and_close(HANDLE file, const char *bytes, size_t size);

/* Takes NULL, and leaves it. */
void close_handle(HANDLE *handle);

/* The text as UTF-16, to be freed, with its length in `units`. NULL when memory runs out. */
wchar_t *widen(UINT code_page, const char *bytes, size_t size, int *units);
void add_narrowed(UINT code_page, const wchar_t *wide, int units, struct text *out);

#endif
