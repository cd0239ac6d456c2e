/* What os/posix/files.c leaves to other files of its folder, which WebAssembly cannot build. */
#define _POSIX_C_SOURCE 200809L
#include "os/files.h"

#include <sys/stat.h>

#include "os/terminal.h"

const char os_separators[] = "/";

bool os_interrupted(void)
{
    return false;
}

void os_identify(const char *path, struct file_identity *identity)
{
    struct stat about;
    if (stat(path, &about) == 0 && S_ISREG(about.st_mode)) {
        *identity = (struct file_identity){true, about.st_dev, about.st_ino, .size = about.st_size};
    }
}
