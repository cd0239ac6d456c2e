#include "base/signature.h"

#include <string.h>

int count_names(const char *names)
{
    int count = names && *names;
    for (; count > 0 && *names; names++) {
        count += *names == ',';
    }
    return count;
}

void add_next_name(const char **names, struct text *out)
{
    size_t size = strcspn(*names, ",");
    text_add_bytes(out, *names, size);
    *names += size + strspn(*names + size, ", ");
}
