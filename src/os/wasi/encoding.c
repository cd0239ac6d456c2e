/* A page hands over only UTF-8, so WebAssembly goes without iconv, whose tables would be three
 * quarters of the engine. No bytes are of any other encoding. */
#include "os/encoding.h"

size_t os_convert(const char *encoding, const char *bytes, size_t size, struct text *out)
{
    (void)encoding;
    (void)bytes;
    (void)size;
    (void)out;
    return 0;
}
