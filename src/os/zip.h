/* Reads a zip's entries one after another, with libarchive. Nothing is unpacked to a file. */
#ifndef MALPAN_OS_ZIP_H
#define MALPAN_OS_ZIP_H

#include "base/text.h"

struct zip;

struct zip_entry {
    const char *name; /* UTF-8 if the zip says so, and otherwise its own bytes */
    enum { ZIP_FILE, ZIP_FOLDER, ZIP_LINK /* or anything else */ } kind;
    int64_t size; /* unpacked, as the zip claims */
    bool is_encrypted;
};

/* Loads libarchive, which must be done before the rest, and on one thread. False if it is missing.
 */
bool zip_load_library(void);

/* The zip in these bytes, or with NULL the one at the path. They must outlast it. NULL if it is no
 * zip. */
struct zip *zip_open(const char *path, const struct text *bytes);
void zip_close(struct zip *zip);

/* The entry is good until the next call. False at the end, or where the zip is damaged. */
bool zip_next(struct zip *zip, struct zip_entry *entry);
/* Has it come to its proper end? */
bool zip_has_ended(const struct zip *zip);

/* Adds the entry's bytes. False if it is damaged or has more than `most`, and then the next entry
 * can still be read. */
bool zip_read(struct zip *zip, size_t most, struct text *out);

#endif
