/* Files and folders. A failure leaves its reason in errno. */
#ifndef MALPAN_OS_FILES_H
#define MALPAN_OS_FILES_H

#include <stdbool.h>
#include <stddef.h>

/* A file to read, or standard input for NULL. Negative if it cannot be opened. */
int os_open(const char *path);
void os_close(int file);
/* Would a read return at once? Waits up to `seconds` for that. */
bool os_readable(int file, double seconds);
/* How many bytes were read: 0 at the end, and negative on failure. */
long os_read(int file, char *bytes, size_t room);

/* Even as a link that leads nowhere. */
bool os_exists(const char *path);
/* True as well if the folder is there already. */
bool os_make_folder(const char *path);
/* Is `path` the file that os_open(input) would read? */
bool os_same_file(const char *input, const char *path);
/* Replaces the file whole, or not at all. */
bool os_save(const char *path, const char *bytes, size_t size);

#endif
