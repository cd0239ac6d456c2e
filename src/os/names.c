/* The names of files, on every system. */
#include <stdlib.h>
#include <string.h>

#include "os/files.h"

bool os_is_separator(char byte)
{
    return byte && strchr(os_separators, byte);
}

const char *os_last_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !os_is_separator(name[-1])) {
        name--;
    }
    return name;
}

void listing_free(struct listing *listing)
{
    for (size_t i = 0; i < listing->count; i++) {
        free(listing->names[i]);
    }
    free((void *)listing->names);
    *listing = (struct listing){0};
}
