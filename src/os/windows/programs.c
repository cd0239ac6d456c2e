/* Finding a program on the PATH. Unlike Windows itself, it never looks in the working folder. */
#include <stdlib.h>
#include <string.h>

#include "os/files.h"
#include "os/process.h"

static bool is_program_in(const char *folder, size_t size, const char *file, struct text *path)
{
    bool quoted = size >= 2 && folder[0] == '"' && folder[size - 1] == '"';
    folder += quoted;
    size -= 2 * (size_t)quoted;
    bool is_absolute = size > 2 && (folder[1] == ':' || os_is_separator(folder[1]));
    text_clear(path);
    text_format(path, "%.*s%s%s", (int)size, folder,
                size > 0 && os_is_separator(folder[size - 1]) ? "" : "\\", file);
    return is_absolute && os_exists(text_string(path)) && !os_is_folder(path->data);
}

static bool is_on_path(const char *file, bool in_store, struct text *path)
{
    const char *folders = getenv("PATH");
    for (const char *at = folders ? folders : ""; *at; at += *at == ';') {
        size_t size = strcspn(at, ";");
        if (is_program_in(at, size, file, path) &&
            (strstr(path->data, "\\WindowsApps\\") != NULL) == in_store) {
            return true;
        }
        at += size;
    }
    return false;
}

/* WindowsApps comes early on the PATH, and its python.exe may only advertise the Store. So that is
 * taken last, and running it shows which it is. */
bool os_find_program(const char *name, const char *beside, struct text *path)
{
    static const struct {
        const char *ending;
        bool in_store;
    } kinds[] = {{".exe", false}, {".bat", false}, {".cmd", false}, {".exe", true}};
    size_t folder = beside ? (size_t)(os_last_name(beside) - beside) : 0;
    struct text file = {0};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(kinds) && !found; i++) {
        text_clear(&file);
        text_format(&file, "%s%s", name, kinds[i].ending);
        found = (beside && is_program_in(beside, folder, text_string(&file), path)) ||
                is_on_path(text_string(&file), kinds[i].in_store, path);
    }
    text_free(&file);
    return found;
}
