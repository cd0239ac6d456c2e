#include "os/encoding.h"

#include <string.h>

#include "os/windows/win32.h"

/* Each reads one character, and returns its size in bytes, or 0 if it is none. */
typedef size_t decoder(const unsigned char *bytes, size_t size, wchar_t units[2]);

static size_t decode_cp949(const unsigned char *bytes, size_t size, wchar_t units[2])
{
    enum { CODE_PAGE = 949, FIRST_PRIVATE = 0xe000, LAST_PRIVATE = 0xf8ff };
    size_t used = *bytes < 0x80 ? 1 : 2;
    bool is_one =
        used <= size && MultiByteToWideChar(CODE_PAGE, MB_ERR_INVALID_CHARS, (const char *)bytes,
                                            (int)used, units, 2) == 1;
    /* Only Windows takes the pairs that were left for users to define. */
    return is_one && (*units < FIRST_PRIVATE || *units > LAST_PRIVATE) ? used : 0;
}

static size_t decode_utf16(const unsigned char *bytes, size_t size, wchar_t units[2], size_t low)
{
    for (size_t i = 0; i < 2 && 2 * i + 1 < size; i++) {
        units[i] = (wchar_t)(bytes[2 * i + low] | bytes[2 * i + 1 - low] << 8);
    }
    if (size < 2 || IS_LOW_SURROGATE(units[0])) {
        return 0;
    }
    return !IS_HIGH_SURROGATE(units[0]) ? 2 : IS_LOW_SURROGATE(units[1]) ? 4 : 0;
}

static size_t decode_little(const unsigned char *bytes, size_t size, wchar_t units[2])
{
    return decode_utf16(bytes, size, units, 0);
}

static size_t decode_big(const unsigned char *bytes, size_t size, wchar_t units[2])
{
    return decode_utf16(bytes, size, units, 1);
}

/* Character by character, since Windows does not say where a text went wrong. */
size_t os_convert(const char *encoding, const char *bytes, size_t size, struct text *out)
{
    decoder *decode = strcmp(encoding, "UTF-16LE") == 0   ? decode_little
                      : strcmp(encoding, "UTF-16BE") == 0 ? decode_big
                                                          : decode_cp949;
    size_t at = 0;
    for (size_t used = 1; at < size && used > 0; at += used) {
        wchar_t units[2] = {0};
        used = decode((const unsigned char *)bytes + at, size - at, units);
        if (used > 0) {
            add_narrowed(CP_UTF8, units, IS_HIGH_SURROGATE(units[0]) ? 2 : 1, out);
        }
    }
    return at;
}
