#include "os/windows/identity.h"

#include <ctype.h>

#include "os/windows/console.h"
#include "os/windows/win32.h"

/* Some network and cloud drives give every file the index 0, or -1. There a file is known by its
 * path, in which capitals make no difference. */
static void make_up_index(HANDLE file, BY_HANDLE_FILE_INFORMATION *facts)
{
    union {
        FILE_NAME_INFO name;
        wchar_t room[PATH_BYTES];
    } opened;
    struct text path = {0};
    if (!add_final_path(file, &path) &&
        GetFileInformationByHandleEx(file, FileNameInfo, &opened, sizeof opened)) {
        add_narrowed(CP_ACP, opened.name.FileName,
                     (int)(opened.name.FileNameLength / sizeof(wchar_t)), &path);
    }
    for (size_t i = 0; i < path.size; i++) {
        path.data[i] = (char)tolower((unsigned char)path.data[i]);
    }
    uint64_t index = hash_bytes(0, text_string(&path), path.size);
    facts->nFileIndexHigh = (DWORD)(index >> 32);
    facts->nFileIndexLow = (DWORD)index;
    text_free(&path);
}

static bool read_facts(HANDLE file, BY_HANDLE_FILE_INFORMATION *facts)
{
    bool known =
        file && GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, facts);
    if (known && facts->nFileIndexHigh == facts->nFileIndexLow &&
        (facts->nFileIndexLow == 0 || facts->nFileIndexLow == MAXDWORD)) {
        make_up_index(file, facts);
    }
    return known;
}

static bool read_facts_at(const char *path, BY_HANDLE_FILE_INFORMATION *facts)
{
    HANDLE file = open_existing(path, 0);
    bool known = read_facts(file, facts);
    close_handle(&file);
    return known;
}

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

static struct file_identity identity_of(const BY_HANDLE_FILE_INFORMATION *facts)
{
    return (struct file_identity){.is_file = true,
                                  .device = facts->dwVolumeSerialNumber,
                                  .number = joined(facts->nFileIndexHigh, facts->nFileIndexLow),
                                  .size =
                                      (int64_t)joined(facts->nFileSizeHigh, facts->nFileSizeLow)};
}

bool identify_any(const char *path, struct file_identity *identity)
{
    BY_HANDLE_FILE_INFORMATION facts;
    bool known = read_facts_at(path, &facts);
    if (known) {
        *identity = identity_of(&facts);
    }
    return known;
}

void os_identify(const char *path, struct file_identity *identity)
{
    if (!os_is_folder(path)) {
        identify_any(path, identity);
    }
}

void os_identify_stream(FILE *stream, struct file_identity *identity)
{
    BY_HANDLE_FILE_INFORMATION facts;
    if (read_facts(handle_of(_fileno(stream)), &facts)) {
        *identity = identity_of(&facts);
    }
}

bool os_is_same_folder(const char *one, const char *other)
{
    struct file_identity left;
    struct file_identity right;
    return os_is_folder(one) && identify_any(one, &left) && identify_any(other, &right) &&
           left.device == right.device && left.number == right.number;
}

uint64_t os_file_stamp(const char *path)
{
    BY_HANDLE_FILE_INFORMATION facts;
    if (!read_facts_at(path, &facts)) {
        return 0;
    }
    uint64_t written =
        joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime);
    return ((written * 31 + identity_of(&facts).number) * 31 + facts.nFileSizeLow) << 1 | 1;
}
