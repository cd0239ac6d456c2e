#include "core/encoding.h"

#include <string.h>

#include "base/utf8.h"
#include "os/encoding.h"

/* UTF-16 shows itself by its byte order mark, or by the zero half of a first character in ASCII. */
enum encoding encoding_of(const char *bytes, size_t size)
{
    if (size >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || (bytes[0] && !bytes[1]))) {
        return ENCODING_UTF16_LITTLE;
    }
    if (size >= 2 && (memcmp(bytes, "\xfe\xff", 2) == 0 || (!bytes[0] && bytes[1]))) {
        return ENCODING_UTF16_BIG;
    }
    return ENCODING_UTF8;
}

static size_t read_utf16(enum encoding encoding, const char *bytes, size_t size, bool last,
                         struct text *out)
{
    enum { UNIT = 2, LONGEST_CHARACTER = 4 };
    const char *name = encoding == ENCODING_UTF16_LITTLE ? "UTF-16LE" : "UTF-16BE";
    for (size_t used = 0; used < size; used += UNIT) {
        used += os_convert(name, bytes + used, size - used, out);
        if (used == size || (!last && size - used < LONGEST_CHARACTER)) {
            return used;
        }
        utf8_add(REPLACEMENT_CHARACTER, out);
    }
    return size;
}

/* Adds one character that is not UTF-8, and returns its size. */
static size_t read_legacy(const char *bytes, size_t size, struct text *out)
{
    enum { NO_BREAK_SPACE = 0xa0, PAIR = 2 };
    if ((unsigned char)bytes[0] == NO_BREAK_SPACE) { /* as Latin-1 has it */
        utf8_add(NO_BREAK_SPACE, out);
        return 1;
    }
    size_t used = size < PAIR ? 0 : os_convert("CP949", bytes, PAIR, out);
    if (used == 0) {
        utf8_add(REPLACEMENT_CHARACTER, out);
    }
    return used > 0 ? used : 1;
}

static size_t read_utf8(const char *bytes, size_t size, bool last, struct text *out)
{
    for (size_t used = 0;; used += read_legacy(bytes + used, size - used, out)) {
        size_t valid = utf8_valid_size(bytes + used, size - used);
        text_add_bytes(out, bytes + used, valid);
        used += valid;
        if (used == size ||
            (!last && (size - used == 1 || utf8_read(bytes + used, size - used).cut_off))) {
            return used;
        }
    }
}

size_t encoding_read(enum encoding *encoding, const char *bytes, size_t size, bool last,
                     struct text *out)
{
    if (*encoding == ENCODING_UNKNOWN) {
        if (size < 2 && !last) {
            return 0;
        }
        *encoding = encoding_of(bytes, size);
    }
    return *encoding == ENCODING_UTF8 ? read_utf8(bytes, size, last, out)
                                      : read_utf16(*encoding, bytes, size, last, out);
}

void encoding_to_utf8(const char *bytes, size_t size, struct text *out)
{
    enum encoding encoding = encoding_of(bytes, size);
    if (encoding != ENCODING_UTF8) {
        read_utf16(encoding, bytes, size, true, out);
        return;
    }
    if (utf8_valid_size(bytes, size) < size && os_convert("CP949", bytes, size, out) == size) {
        return;
    }
    text_clear(out);
    for (size_t used = 0; used < size; used++) {
        size_t valid = utf8_valid_size(bytes + used, size - used);
        text_add_bytes(out, bytes + used, valid);
        used += valid;
        text_add(out, used < size ? "?" : "");
    }
}

void encoding_to_lines(const char *bytes, size_t size, struct text *out)
{
    encoding_to_utf8(bytes, size, out);
    text_add(out, "");
    char *text = out->data;
    if (out->failed) {
        return;
    }
    size_t kept = 0;
    for (size_t at = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0; at < out->size; at++) {
        if (text[at] != '\r' || text[at + 1] != '\n') {
            text[kept++] = (char)(text[at] == '\r' ? '\n' : text[at] ? text[at] : '?');
        }
    }
    text[out->size = kept] = '\0';
}
