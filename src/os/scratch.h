/* Files in a workspace's folder, which matter to nobody afterwards. */
#ifndef MALPAN_OS_SCRATCH_H
#define MALPAN_OS_SCRATCH_H

#include "base/run.h"

/* Makes a folder of a new name in the temporary place, and returns its absolute path, to be freed.
 * NULL with errno set. */
char *scratch_new(void);

/* These two are false with errno set. */
bool scratch_make_folder(const char *path);
bool scratch_write(const char *path, const char *text);

/* Bytes of a file. A larger one is over every limit that malpan sets by itself. */
enum { MOST_CAPTURED = 256 << 20 };

/* Captures the file in a channel, removes it, and returns the size that it had. */
int64_t scratch_take(const char *path, struct text *channel);

/* Removes everything in the folder, following no link, and returns how many bytes that was. If
 * there was just one file, it is captured in `channel`. */
int64_t scratch_empty(const char *folder, struct text *channel);

void scratch_remove(const char *folder);

#endif
