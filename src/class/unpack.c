#include "class/unpack.h"

#include <errno.h>
#include <string.h>

#include "base/pattern.h"
#include "check/request.h"
#include "class/by_products.h"
#include "os/file_names.h"
#include "os/files.h"
#include "os/machine.h"

/* In megabytes, but for the first two. Only a file that may hold code is unpacked at all. */
enum {
    DEEPEST_ZIP = 2, /* a student's zip is the first */
    MOST_ENTRIES = 10000,
    LARGEST_CONTAINER = 20, /* a zip or a notebook, which may have pictures too */
    MOST_UNPACKED_FROM_ZIP = 100,
    MOST_UNPACKED = 2000,
    MOST_CODE_IN_ZIP = 4,
    MOST_CODE = 32
};

void refuse(struct contents *contents, const char *format, ...)
{
    enum { ENOUGH_BYTES = 1000 };
    if (contents->refusals.size < ENOUGH_BYTES) {
        va_list arguments;
        va_start(arguments, format);
        text_add(&contents->refusals, contents->refusals.size > 0 ? "; " : "");
        text_format_list(&contents->refusals, format, arguments);
        va_end(arguments);
    }
}

/* ---- Names ---- */

/* Some archivers for Windows put backslashes between folders. */
void name_entry(const char *root, const struct zip_entry *entry, struct text *path)
{
    struct text name = {0};
    for (const char *at = entry->name; *at; at++) {
        text_add_bytes(&name, *at == '\\' ? "/" : at, 1);
    }
    const char *start = text_string(&name);
    while (starts_with(start, "./")) {
        start += strlen("./");
    }
    text_clear(path);
    text_add(path, root);
    add_file_name(start, path);
    path->failed |= name.failed;
    text_free(&name);
}

size_t size_inside_zip(const char *name)
{
    if (fits_any_pattern(name, "/* ?:/*")) {
        return 0;
    }
    const char *part = name;
    while (*part && !(starts_with(part, "..") && strcspn(part, "/") == 2)) {
        part += strcspn(part, "/");
        part += *part == '/';
    }
    return (size_t)(part - name);
}

bool has_part(const char *name, bool (*is_such)(const char *part))
{
    struct text part = {0};
    bool found = false;
    for (size_t size; !found && *name; name += size + (name[size] == '/')) {
        size = strcspn(name, "/");
        text_clear(&part);
        text_add_bytes(&part, name, size);
        found = is_such(text_string(&part));
    }
    text_free(&part);
    return found;
}

/* ---- Reading ---- */

/* One file of the class, with any zips within it. */
struct reading {
    struct intake *intake;
    struct contents *contents;
    int depth, entries;
    int64_t unpacked;
};

static int megabytes_for(const char *path)
{
    enum file_kind kind = kind_of_file(path);
    return kind == FILE_ZIP || kind == FILE_NOTEBOOK ? LARGEST_CONTAINER : MOST_SOURCE_MEGABYTES;
}

static void refuse_as_large(const struct reading *reading, const char *path)
{
    refuse(reading->contents, say(reading->intake->words, "%s is larger than the limit of %d MB"),
           path, megabytes_for(path));
}

/* It also notes a header, which is not read. */
static bool is_worth_reading(const struct reading *reading, const char *path)
{
    const struct intake *intake = reading->intake;
    reading->contents->has_header |= fits_any_pattern(path, "*.h *.hpp");
    if (kind_of_file(path) == FILE_OTHER) {
        return false;
    }
    if (intake->kept > MOST_CODE * MEGABYTE || intake->unpacked > MOST_UNPACKED * MEGABYTE) {
        refuse(
            reading->contents,
            say(intake->words,
                "%s was not read: the class is past the limit of %d MB of code, or of %d MB unpacked"),
            path, MOST_CODE, MOST_UNPACKED);
        return false;
    }
    return true;
}

struct zip *open_zip(const struct intake *intake, const char *path, const struct text *bytes,
                     struct text *trouble)
{
    if (!zip_load_library()) {
        text_format(
            trouble,
            os_is_windows
                ? say(intake->words,
                      "cannot open %s without the folder malpan-libarchive. Put that beside malpan.exe")
                : say(intake->words,
                      "cannot open %s without libarchive. Install that, or unpack the zip yourself"),
            path);
        return NULL;
    }
    struct zip *zip = zip_open(path, bytes);
    if (!zip) {
        text_format(trouble, say(intake->words, "%s is not a zip, or is damaged or cut short"),
                    path);
    }
    return zip;
}

static void read_entry(struct reading *reading, struct zip *zip, const struct zip_entry *entry,
                       const char *path, const char *name);

static bool is_past_limits(const struct reading *reading)
{
    return reading->entries > MOST_ENTRIES ||
           reading->unpacked > MOST_UNPACKED_FROM_ZIP * MEGABYTE ||
           reading->contents->size > MOST_CODE_IN_ZIP * MEGABYTE;
}

/* Half of a zip might give the wrong version, so none of its code is kept. */
static void forget_code(struct reading *reading)
{
    reading->intake->kept -= (int64_t)reading->contents->size;
    contents_free(reading->contents);
}

static void read_inner_zip(struct reading *reading, const char *path, const struct text *bytes)
{
    translator words = reading->intake->words;
    struct text trouble = {0}, root = {0}, inner = {0};
    struct zip *zip = open_zip(reading->intake, path, bytes, &trouble);
    text_format(&root, "%s/", path);
    reading->depth++;
    for (struct zip_entry entry; zip && !is_past_limits(reading) && zip_next(zip, &entry);) {
        reading->entries++;
        name_entry(text_string(&root), &entry, &inner);
        const char *name = inner.failed ? "" : text_string(&inner) + root.size;
        if (entry.kind != ZIP_FOLDER &&
            (leads_outside(name) ||
             (!has_part(name, is_tool_file) && !has_part(name, is_hidden_or_generated)))) {
            read_entry(reading, zip, &entry, text_string(&inner), name);
        }
    }
    reading->depth--;
    if (!zip) {
        refuse(reading->contents, "%s", text_string(&trouble));
    } else if (is_past_limits(reading) && reading->depth == 0) {
        forget_code(reading);
        refuse(
            reading->contents,
            say(words,
                "%s is past the limits for a student's zip: %d entries, %d MB of code, and %d MB unpacked"),
            path, MOST_ENTRIES, MOST_CODE_IN_ZIP, MOST_UNPACKED_FROM_ZIP);
    } else if (!is_past_limits(reading) && !zip_has_ended(zip)) {
        forget_code(reading);
        refuse(reading->contents, say(words, "%s is not a zip, or is damaged or cut short"), path);
    }
    zip_close(zip);
    text_free(&trouble);
    text_free(&root);
    text_free(&inner);
}

static void read_bytes(struct reading *reading, const char *path, const struct text *bytes)
{
    struct contents *contents = reading->contents;
    size_t before = contents->size;
    if (kind_of_file(path) == FILE_ZIP) {
        read_inner_zip(reading, path, bytes);
        return;
    }
    if (!find_code(path, bytes, contents)) {
        refuse(contents, say(reading->intake->words, "%s is not a notebook, or is damaged"), path);
    }
    reading->intake->kept += (int64_t)(contents->size - before);
    reading->intake->out_of_memory |= contents->out_of_memory;
}

/* `name` is the end of the path: what the zip itself calls the entry. */
static void read_entry(struct reading *reading, struct zip *zip, const struct zip_entry *entry,
                       const char *path, const char *name)
{
    translator words = reading->intake->words;
    struct contents *contents = reading->contents;
    int64_t most = megabytes_for(path) * MEGABYTE;
    struct text bytes = {0};
    if (leads_outside(name)) {
        refuse(contents, say(words, "%s leads outside its zip, and was not read"), path);
    } else if (entry->kind == ZIP_LINK) {
        refuse(contents, say(words, "%s is a link, and was not read"), path);
    } else if (!is_worth_reading(reading, path)) {
        return;
    } else if (entry->is_encrypted) {
        refuse(contents, say(words, "%s needs a password, and was not read"), path);
    } else if (entry->size > most) {
        refuse_as_large(reading, path);
    } else if (kind_of_file(path) == FILE_ZIP && reading->depth == DEEPEST_ZIP) {
        refuse(contents, say(words, "%s was not opened: a student's zips may be only %d deep"),
               path, DEEPEST_ZIP);
    } else if (zip_read(zip, (size_t)most, &bytes)) {
        read_bytes(reading, path, &bytes);
    } else {
        refuse(contents, say(words, "%s is damaged, or packed in a way that cannot be read"), path);
    }
    reading->unpacked += (int64_t)bytes.size;
    reading->intake->unpacked += (int64_t)bytes.size;
    text_free(&bytes);
}

void read_from_zip(struct intake *intake, struct zip *zip, const struct zip_entry *entry,
                   const char *path, struct contents *contents)
{
    struct text name = {0};
    name_entry("", entry, &name);
    read_entry(&(struct reading){.intake = intake, .contents = contents}, zip, entry, path,
               text_string(&name));
    text_free(&name);
}

/* To read a pipe could hold up the whole class. */
void read_from_disk(struct intake *intake, const char *path, struct contents *contents)
{
    struct reading reading = {.intake = intake, .contents = contents};
    struct file_identity identity = {0};
    struct text bytes = {0};
    if (!is_worth_reading(&reading, path)) {
        return;
    }
    os_identify(path, &identity);
    if (!identity.is_file && os_file_stamp(path) != 0) {
        refuse(contents, say(intake->words, "%s is not an ordinary file"), path);
    } else if (os_read_file(path, (size_t)megabytes_for(path) * MEGABYTE, &bytes)) {
        read_bytes(&reading, path, &bytes);
    } else if (errno == EFBIG) {
        refuse_as_large(&reading, path);
    } else {
        const char *reason = say(intake->words, strerror(errno));
        refuse(contents, say(intake->words, "cannot read %s: %s"), path, reason);
    }
    text_free(&bytes);
}
