#include "core/decoder.h"

enum { BYTE_ORDER_MARK = 0xfeff, CONTROL_PICTURES = 0x2400 };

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
        {0x7f, 0x9f, REPLACEMENT_CHARACTER},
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

static bool is_clean_ascii(unsigned char byte)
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
            odd |= !is_clean_ascii(bytes[run + i]);
        }
        if (odd) {
            break;
        }
    }
    while (run < size && is_clean_ascii(bytes[run])) {
        run++;
    }
    return run;
}

static void add_plain_form(struct decoder *decoder, const struct text *utf8, struct text *out)
{
    for (size_t at = 0; at < utf8->size;) {
        const char *rest = utf8->data + at;
        if (decoder->begun && !decoder->after_return && is_clean_ascii((unsigned char)*rest)) {
            size_t run = plain_run((const unsigned char *)rest, utf8->size - at);
            text_add_bytes(out, rest, run);
            at += run;
            continue;
        }
        struct character next = utf8_read(rest, utf8->size - at);
        at += next.size;
        bool dropped = decoder->begun ? decoder->after_return && next.code == '\n'
                                      : next.code == BYTE_ORDER_MARK;
        if (!dropped) {
            utf8_add(plain_form(next.code), out);
        }
        decoder->begun = true;
        decoder->after_return = next.code == '\r';
    }
}

size_t decode(struct decoder *decoder, const char *bytes, size_t size, bool last, struct text *out)
{
    struct text utf8 = {0};
    size_t used = encoding_read(&decoder->encoding, bytes, size, last, &utf8);
    add_plain_form(decoder, &utf8, out);
    out->failed |= utf8.failed;
    text_free(&utf8);
    return used;
}
