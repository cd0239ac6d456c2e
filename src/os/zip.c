/*
 * libarchive is loaded only when a zip is met. It brings a dozen other libraries, which would
 * otherwise slow the start of every command, and which malpan.exe could not do without.
 */
#include "os/zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdlib.h>

#include "os/file_names.h"
#include "os/libarchive.h"

#define EACH_FUNCTION(DO)                                                                          \
    DO(read_new)                                                                                   \
    DO(read_support_format_zip_seekable)                                                           \
    DO(read_open_filename)                                                                         \
    DO(read_open_memory)                                                                           \
    DO(read_next_header)                                                                           \
    DO(read_data)                                                                                  \
    DO(read_free)                                                                                  \
    DO(entry_pathname)                                                                             \
    DO(entry_pathname_utf8)                                                                        \
    DO(entry_filetype)                                                                             \
    DO(entry_size)                                                                                 \
    DO(entry_is_encrypted)

static struct {
#define DECLARE(name) __typeof__(archive_##name) *(name);
    EACH_FUNCTION(DECLARE)
} library;

enum { BLOCK = 16384 };

struct zip {
    const char *path;
    const struct text *bytes;
    struct archive *archive;
    size_t count; /* of the entries that have been given */
    bool has_failed, has_ended;
};

bool zip_load_library(void)
{
    bool is_whole = true;
#define FIND(name)                                                                                 \
    library.name = (__typeof__(library.name))libarchive_find("archive_" #name);                    \
    is_whole &= library.name != NULL;
    EACH_FUNCTION(FIND)
    return is_whole;
}

/* Only the directory at a zip's end says which entries are links, so the reader must seek. */
static bool start(struct zip *zip)
{
    library.read_free(zip->archive);
    zip->archive = library.read_new();
    zip->has_failed = false;
    if (!zip->archive || library.read_support_format_zip_seekable(zip->archive) != ARCHIVE_OK) {
        return false;
    }
    int status = zip->bytes ? library.read_open_memory(zip->archive, text_string(zip->bytes),
                                                       zip->bytes->size)
                            : library.read_open_filename(zip->archive, zip->path, BLOCK);
    return status == ARCHIVE_OK;
}

struct zip *zip_open(const char *path, const struct text *bytes)
{
    struct zip *zip = calloc(1, sizeof *zip);
    if (zip) {
        *zip = (struct zip){.path = path, .bytes = bytes};
    }
    if (zip && !start(zip)) {
        zip_close(zip);
        return NULL;
    }
    return zip;
}

void zip_close(struct zip *zip)
{
    if (zip) {
        library.read_free(zip->archive);
    }
    free(zip);
}

/* libarchive reads nothing more after damaged data, so the zip is opened anew. */
static bool recover(struct zip *zip)
{
    struct archive_entry *passed;
    bool is_well = start(zip);
    for (size_t i = 0; i < zip->count && is_well; i++) {
        is_well = library.read_next_header(zip->archive, &passed) >= ARCHIVE_WARN;
    }
    return is_well;
}

/* On Windows it gives a name of UTF-8 as Latin-1 if it can, just as if those were the zip's bytes.
 */
static const char *name_of(struct archive_entry *header)
{
    const char *bytes = library.entry_pathname(header);
    const char *utf8 =
        bytes && is_readable_name(bytes) ? NULL : library.entry_pathname_utf8(header);
    return utf8 ? utf8 : library.entry_pathname(header);
}

static void describe(struct archive_entry *header, struct zip_entry *entry)
{
    const char *name = name_of(header);
    unsigned type = library.entry_filetype(header);
    *entry = (struct zip_entry){.name = name ? name : "?",
                                .kind = type == AE_IFREG   ? ZIP_FILE
                                        : type == AE_IFDIR ? ZIP_FOLDER
                                                           : ZIP_LINK,
                                .size = library.entry_size(header),
                                .is_encrypted = library.entry_is_encrypted(header)};
}

bool zip_next(struct zip *zip, struct zip_entry *entry)
{
    struct archive_entry *header = NULL;
    void *locale = libarchive_enter_locale();
    int status = zip->has_failed && !recover(zip) ? ARCHIVE_FATAL
                                                  : library.read_next_header(zip->archive, &header);
    bool is_read = status == ARCHIVE_OK || status == ARCHIVE_WARN;
    if (is_read) {
        describe(header, entry);
        zip->count++;
    }
    libarchive_leave_locale(locale);
    zip->has_ended = status == ARCHIVE_EOF;
    return is_read;
}

bool zip_has_ended(const struct zip *zip)
{
    return zip->has_ended;
}

bool zip_read(struct zip *zip, size_t most, struct text *out)
{
    char block[BLOCK];
    la_ssize_t size;
    while ((size = library.read_data(zip->archive, block, sizeof block)) > 0 &&
           out->size + (size_t)size <= most) {
        text_add_bytes(out, block, (size_t)size);
    }
    zip->has_failed = size == ARCHIVE_FATAL;
    return size == 0 && !out->failed;
}
