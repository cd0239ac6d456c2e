#include "core/decoder.h"

#include <stdint.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xfeff, UNREADABLE = 0xfffd, CONTROL_PICTURES = 0x2400 };

/* Korean Windows saves text in CP949. Only headings and blanks can matter in an input, and none
 * of their byte pairs is valid UTF-8, so these few are all that we need of it. */
static struct character read_legacy(const unsigned char *bytes, size_t size, bool last)
{
    static const uint16_t pairs[][2] = {
        {0xbfb9, u'예'}, {0xc1a6, u'제'}, {0xc0d4, u'입'}, {0xb7c2, u'력'},  {0xc3e2, u'출'},
        {0xb0aa, u'값'}, {0xbab9, u'복'}, {0xbbe7, u'사'}, {0xa1a1, 0x3000}, {0xa1b5, 0x3009},
    };
    if (bytes[0] == 0xa0) { /* the no-break space of Latin-1 */
        return (struct character){.code = 0xa0, .size = 1};
    }
    if (size < 2) {
        return (struct character){.code = UNREADABLE, .size = last};
    }
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if ((bytes[0] << 8 | bytes[1]) == pairs[i][0]) {
            return (struct character){.code = pairs[i][1], .size = 2};
        }
    }
    return (struct character){.code = UNREADABLE, .size = 1};
}

static struct character read_utf8(const unsigned char *bytes, size_t size, bool last)
{
    static const uint32_t least_for_size[] = {0, 0, 0x80, 0x800, 0x10000};
    if (bytes[0] < 0x80) {
        return (struct character){.code = bytes[0], .size = 1};
    }
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4) {
        return read_legacy(bytes, size, last);
    }
    size_t needed = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    uint32_t code = bytes[0] & (0x7fU >> needed);
    for (size_t i = 1; i < needed; i++) {
        if (i == size) {
            return (struct character){.code = UNREADABLE, .size = last ? size : 0};
        }
        if (!continues_character((char)bytes[i])) {
            return read_legacy(bytes, size, last);
        }
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    return (struct character){.code = code < least_for_size[needed] ? UNREADABLE : code,
                              .size = needed};
}

static uint32_t utf16_unit(const unsigned char *bytes, enum encoding encoding)
{
    int high = encoding == ENCODING_UTF16_LITTLE;
    return (uint32_t)bytes[high] << 8 | bytes[1 - high];
}

static struct character read_utf16(const unsigned char *bytes, size_t size, bool last,
                                   enum encoding encoding)
{
    bool paired = size >= 2 && (utf16_unit(bytes, encoding) & 0xfc00) == 0xd800;
    if (size < (paired ? 4U : 2U)) {
        return (struct character){.code = UNREADABLE, .size = last ? size : 0};
    }
    uint32_t first = utf16_unit(bytes, encoding);
    uint32_t second = paired ? utf16_unit(bytes + 2, encoding) : 0;
    if ((second & 0xfc00) != 0xdc00) {
        return (struct character){.code = first, .size = 2};
    }
    return (struct character){.code = 0x10000 + ((first & 0x3ff) << 10) + (second & 0x3ff),
                              .size = 4};
}

/* UTF-16 shows itself by its byte order mark, or by the zero half of a first character in ASCII. */
static enum encoding detect(const unsigned char *bytes, size_t size)
{
    if (size < 2) {
        return ENCODING_UTF8;
    }
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] != 0 && bytes[1] == 0)) {
        return ENCODING_UTF16_LITTLE;
    }
    if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (bytes[0] == 0 && bytes[1] != 0)) {
        return ENCODING_UTF16_BIG;
    }
    return ENCODING_UTF8;
}

/* What the scanner should see in place of a character. The first range that holds it decides. */
static uint32_t plain_form(uint32_t code)
{
    static const struct {
        uint32_t first, last, plain;
    } ranges[] = {
        {'\r', '\r', '\n'},
        {0x85, 0x85, '\n'},
        {0x2028, 0x2029, '\n'},
        {'\v', '\f', ' '},
        {0x1a, 0x1a, ' '},     /* Ctrl-Z, which ends a file typed into a Windows console */
        {0xa0, 0xa0, ' '},     /* no-break */
        {0x2000, 0x200f, ' '}, /* typographers' widths, down to none */
        {0x202a, 0x202f, ' '},
        {0x205f, 0x2069, ' '},
        {0x3000, 0x3000, ' '}, /* ideographic */
        {BYTE_ORDER_MARK, BYTE_ORDER_MARK, ' '},
        {0x2018, 0x2019, '\''},
        {0x201c, 0x201d, '"'},
        {0x2212, 0x2212, '-'},
        {0x232a, 0x232a, '>'},
        {0x3009, 0x3009, '>'},
        {0x7f, 0x9f, UNREADABLE},
        {0xd800, 0xdfff, UNREADABLE},
        {0x110000, UINT32_MAX, UNREADABLE},
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        if (code >= ranges[i].first && code <= ranges[i].last) {
            return ranges[i].plain;
        }
    }
    if (code >= 0xff01 && code <= 0xff5e) { /* ASCII at full width, as an input method types it */
        return code - 0xff01 + '!';
    }
    return code < ' ' && code != '\t' && code != '\n' ? CONTROL_PICTURES + code : code;
}

static bool is_plain(unsigned char byte)
{
    return ((unsigned char)(byte - ' ') < 0x7f - ' ') | (byte == '\n') | (byte == '\t');
}

/* How many bytes of UTF-8 from here need no change. A block with no branch inside is one that the
 * compiler checks in a single vector step. */
static size_t plain_run(const unsigned char *bytes, size_t size)
{
    enum { BLOCK = 16 };
    size_t run = 0;
    for (; run + BLOCK <= size; run += BLOCK) {
        unsigned char odd = 0;
        for (size_t i = 0; i < BLOCK; i++) {
            odd |= !is_plain(bytes[run + i]);
        }
        if (odd) {
            break;
        }
    }
    while (run < size && is_plain(bytes[run])) {
        run++;
    }
    return run;
}

size_t decode(struct decoder *decoder, const char *bytes, size_t size, bool last, struct text *out)
{
    const unsigned char *raw = (const unsigned char *)bytes;
    if (decoder->encoding == ENCODING_UNKNOWN) {
        if (size < 2 && !last) {
            return 0;
        }
        decoder->encoding = detect(raw, size);
    }
    bool utf8 = decoder->encoding == ENCODING_UTF8;
    size_t used = 0;
    while (used < size) {
        if (utf8 && decoder->begun && !decoder->after_return && is_plain(raw[used])) {
            size_t run = plain_run(raw + used, size - used);
            text_add_bytes(out, bytes + used, run);
            used += run;
            continue;
        }
        struct character next = utf8 ? read_utf8(raw + used, size - used, last)
                                     : read_utf16(raw + used, size - used, last, decoder->encoding);
        if (next.size == 0) {
            break;
        }
        used += next.size;
        bool dropped = decoder->begun ? decoder->after_return && next.code == '\n'
                                      : next.code == BYTE_ORDER_MARK;
        if (!dropped) {
            utf8_add(plain_form(next.code), out);
        }
        decoder->begun = true;
        decoder->after_return = next.code == '\r';
    }
    return used;
}
