#include "core/encoding.h"

#include <string.h>

#include "os/encoding.h"

void encoding_to_utf8(const char *bytes, size_t size, struct text *out)
{
    if (size >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || (bytes[0] && !bytes[1]))) {
        os_convert("UTF-16LE", bytes, size, out);
    } else if (size >= 2 && (memcmp(bytes, "\xfe\xff", 2) == 0 || (!bytes[0] && bytes[1]))) {
        os_convert("UTF-16BE", bytes, size, out);
    } else if (!os_convert("UTF-8", bytes, size, out)) {
        struct text korean = {0};
        if (os_convert("CP949", bytes, size, &korean)) {
            text_free(out);
            *out = korean;
        } else {
            text_free(&korean);
        }
    }
}
