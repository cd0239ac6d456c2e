#include "os/encoding.h"

#include <iconv.h>
#include <stdint.h>

size_t os_convert(const char *encoding, const char *bytes, size_t size, struct text *out)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return 0;
    }
    char *from = (char *)bytes;
    for (bool more = true; more;) {
        char block[4096];
        char *to = block;
        size_t room = sizeof block;
        iconv(converter, &from, &size, &to, &room);
        more = size > 0 && to > block;
        text_add_bytes(out, block, (size_t)(to - block));
    }
    iconv_close(converter);
    return (size_t)(from - bytes);
}
