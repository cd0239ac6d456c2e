#include "os/encoding.h"

#include <iconv.h>
#include <stdint.h>

bool os_convert(const char *encoding, const char *bytes, size_t size, struct text *out)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    bool known = (intptr_t)converter != -1;
    bool clean = known;
    char *from = (char *)bytes;
    while (size > 0) {
        char block[4096];
        char *to = block;
        size_t room = sizeof block;
        if (known) {
            iconv(converter, &from, &size, &to, &room);
        }
        if (to == block && size > 0) {
            *to++ = (char)(*from & 0x80 ? '?' : *from);
            from++;
            size--;
            clean = false;
        }
        text_add_bytes(out, block, (size_t)(to - block));
    }
    if (known) {
        iconv_close(converter);
    }
    return clean;
}
