/* Files and folders. A failure leaves its reason in errno. */
#ifndef MALPAN_OS_FILES_H
#define MALPAN_OS_FILES_H

#include <stdint.h>
#include <stdio.h>

#include "base/text.h"

/* ---- Reading ---- */

/* Adds the whole file to `out`. One of more than `most` bytes fails with EFBIG. */
bool os_read_file(const char *path, size_t most, struct text *out);

/* A file to read piece by piece, or standard input for NULL. Negative if it cannot be opened. */
int os_open(const char *path);
void os_close(int file);
/* Would a read return at once? Waits up to `seconds` for that. */
bool os_readable(int file, double seconds);
/* How many bytes were read: 0 at the end, and negative on failure. */
long os_read(int file, char *bytes, size_t room);

/* ---- Folders ---- */

/* The characters that may part the folders of a path. A slash is always one. */
extern const char os_separators[];
bool os_is_separator(char byte);

/* What follows the folders in a path, or all of it if it has none. */
const char *os_last_name(const char *path);

/* Puts the path of something in a folder, which may be "", into `path`. */
void os_join_path(const char *folder, const char *name, struct text *path);

/* Even as a link that leads nowhere. */
bool os_exists(const char *path);
bool os_is_folder(const char *path);
bool os_make_one_folder(const char *path);
/* Makes the folders above it too. True as well if it is there already. */
bool os_make_folder(const char *path);
/* Only if it is empty. */
bool os_remove_folder(const char *path);
bool os_remove_file(const char *path);

struct listing {
    char **names; /* in strcmp's order, without . and .. */
    size_t count;
};

/* A failure leaves the listing empty. */
bool os_list_folder(const char *path, struct listing *listing);
/* To one that started as {0}, in any order. False when memory runs out. */
bool listing_add(struct listing *listing, const char *name);
void listing_free(struct listing *listing);

/* ---- Telling files apart ---- */

/* A number that changes whenever the file is written or replaced; 0 if it is not there. */
uint64_t os_file_stamp(const char *path);

/* The same for every path that leads to one file. Start from {0}. */
struct file_identity {
    bool is_file; /* not a terminal, a pipe or a device, which hold nothing that could be lost */
    uint64_t device, number;
    int64_t size;
    /* A file yet to be made has the numbers of its folder, and its name here. */
    char new_name[256];
};

/* Each leaves the identity alone unless it finds an ordinary file. */
void os_identify(const char *path, struct file_identity *identity);
void os_identify_stream(FILE *stream, struct file_identity *identity);

/* Do the two paths lead to one folder? */
bool os_is_same_folder(const char *one, const char *other);

/* A folder that is being searched, and those that the search came through. */
struct folder_trail {
    const char *path;
    const struct folder_trail *parent;
};

/* Does a link lead back to one of them? */
bool os_leads_back(const char *path, const struct folder_trail *trail);

/* Finds, without writing, what os_save would write to, and whether it would replace that or add to
 * it. False if it would be refused. */
bool os_identify_output(const char *path, struct file_identity *identity, bool *replaces);

/* ---- Writing ---- */

/* Replaces a file whole or not at all, and no signal leaves a draft behind. A link is written
 * through, even one that leads nowhere yet. A pipe, a device, or an open stream such as /dev/stdout
 * or /dev/fd/3 is added to. */
bool os_save(const char *path, const char *bytes, size_t size);

/* Simply writes it, or adds to it, for a file that nobody would miss. */
bool os_write_file(const char *path, const char *bytes, size_t size, bool adds);

struct file_change {
    const char *path;
    const char *bytes; /* NULL removes the file; of a link, only the link */
    size_t size;
};

/* Saves each as os_save does, but touches no file until the drafts of all are whole, and holds
 * signals back until the last is in place. On failure, *failed is the index of the one at fault. */
bool os_save_all(const struct file_change *changes, size_t count, size_t *failed);

#endif
