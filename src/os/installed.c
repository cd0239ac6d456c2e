#include "os/installed.h"

#include <stdlib.h>
#include <string.h>

#include "base/pattern.h"
#include "os/file_names.h"
#include "os/files.h"
#include "os/machine.h"

static int newest_first(const void *one, const void *other)
{
    return compare_naturally(*(char *const *)other, *(char *const *)one);
}

static bool find_below(const char *folder, const char *patterns, struct text *path)
{
    if (!*patterns) {
        text_clear(path);
        text_add(path, folder);
        return !os_is_folder(folder);
    }
    struct text pattern = {0}, inner = {0};
    struct listing listing = {0};
    size_t size = 1 + strcspn(patterns + 1, "/");
    text_add_bytes(&pattern, patterns + 1, size - 1);
    os_join_path(folder, "", &inner); /* C: alone would be that drive's current folder */
    if (os_list_folder(text_string(&inner), &listing) && listing.count > 1) {
        qsort((void *)listing.names, listing.count, sizeof *listing.names, newest_first);
    }
    bool found = false;
    for (size_t i = 0; i < listing.count && !found; i++) {
        text_clear(&inner);
        text_format(&inner, "%s%c%s", folder, os_is_windows ? '\\' : '/', listing.names[i]);
        found = pattern_matches(text_string(&pattern), listing.names[i], true) &&
                find_below(text_string(&inner), patterns + size, path);
    }
    listing_free(&listing);
    text_free(&pattern);
    text_free(&inner);
    return found;
}

bool os_find_installed(const char *place, const char *name, struct text *path)
{
    struct text variable = {0}, patterns = {0};
    size_t size = strcspn(place, "/");
    text_add_bytes(&variable, place, size);
    text_format(&patterns, "%s/%s%s", place + size, name, os_is_windows ? ".exe" : "");
    const char *root = os_variable(text_string(&variable));
    bool found = root && *root && !patterns.failed && find_below(root, patterns.data, path);
    text_free(&variable);
    text_free(&patterns);
    return found;
}
