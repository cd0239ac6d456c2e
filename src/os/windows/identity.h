/* What Windows knows of a file, whichever path leads to it. */
#ifndef MALPAN_OS_WINDOWS_IDENTITY_H
#define MALPAN_OS_WINDOWS_IDENTITY_H

#include "os/files.h"

/* Of a file or a folder. False with errno set, and for a device. */
bool identify_any(const char *path, struct file_identity *identity);

#endif
