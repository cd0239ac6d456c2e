/* WebAssembly has its host convert: wasi-libc's iconv writes nothing, and its tables are large. */
#include "os/encoding.h"

#include <stdlib.h>

/* As os_convert, into a string with room for three bytes for each of these. It ends the string, and
 * gives a question mark for a NUL. */
#ifdef __wasm__
__attribute__((import_module("page"), import_name("convert")))
#endif
size_t
host_convert(const char *encoding, const char *bytes, size_t size, char *utf8);

size_t os_convert(const char *encoding, const char *bytes, size_t size, struct text *out)
{
    char *utf8 = malloc(3 * size + 1);
    size_t used = utf8 ? host_convert(encoding, bytes, size, utf8) : 0;
    text_add(out, utf8 ? utf8 : "");
    out->failed |= !utf8;
    free(utf8);
    return used;
}
