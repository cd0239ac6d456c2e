/* Reads one file of a class, on disk or in a zip, within the limits that docs/class.md states. */
#ifndef MALPAN_CLASS_UNPACK_H
#define MALPAN_CLASS_UNPACK_H

#include "class/code.h"
#include "os/zip.h"

/* The reading of one class. Start from {0}, and set the first three. */
struct intake {
    translator words; /* for why a file is refused */
    /* Told of each file or folder on disk, and the folder that it is in. False leaves it out. */
    bool (*admits)(void *user, const char *path, const char *folder);
    void *user;

    int64_t unpacked, kept; /* bytes so far, which have limits */
    bool out_of_memory;
};

/* Adds a reason, which is translated already. */
__attribute__((format(printf, 2, 3))) void refuse(struct contents *contents, const char *format,
                                                  ...);

/* Each adds the code that it finds, or why it did not look. */
void read_from_disk(struct intake *intake, const char *path, struct contents *contents);
void read_from_zip(struct intake *intake, struct zip *zip, const struct zip_entry *entry,
                   const char *path, struct contents *contents);

/* As zip_open. It adds a sentence to `trouble` if there is none to read. */
struct zip *open_zip(const struct intake *intake, const char *path, const struct text *bytes,
                     struct text *trouble);

/* Puts the entry's name, fit to show and with / between its folders, after `root`. */
void name_entry(const char *root, const struct zip_entry *entry, struct text *path);

/* How many bytes of such a name come before any part that leads out of the zip. */
size_t size_inside_zip(const char *name);

static inline bool leads_outside(const char *name)
{
    return name[size_inside_zip(name)] != '\0';
}

/* Is any part of it a name for which this is true? */
bool has_part(const char *name, bool (*is_such)(const char *part));

#endif
