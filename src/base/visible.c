#include "base/visible.h"

#include "base/utf8.h"

static bool misleads(uint32_t code)
{
    static const struct {
        uint32_t first, last;
    } ranges[] = {
        {0x00, 0x08},       {0x0b, 0x1f},     /* controls */
        {0x7f, 0xa0},                         /* more controls, and the no-break space */
        {0xad, 0xad},       {0x034f, 0x034f}, /* a soft hyphen, and a joiner */
        {0x037e, 0x037e},                     /* Greek's question mark, which is drawn as ; */
        {0x061c, 0x061c},   {0x115f, 0x1160}, /* a mark of direction, and Hangul's fillers */
        {0x180e, 0x180e},   {0x2000, 0x201f}, /* spaces, joiners, dashes and quotation marks */
        {0x2028, 0x202f},   {0x205f, 0x206f}, /* separators, and marks of direction */
        {0x2212, 0x2212},   {0x2215, 0x2217}, /* mathematics' - / \ and * */
        {0x3000, 0x3000},   {0x3164, 0x3164}, /* the blanks that a Korean keyboard types */
        {0xfe00, 0xfe0f},   {0xfe63, 0xfe63}, /* variation selectors, and a small hyphen */
        {0xfeff, 0xff5e},   {0xffa0, 0xffa0}, /* the byte order mark, and ASCII at full width */
        {0x1d400, 0x1d7ff},                   /* mathematics' letters and digits */
        {0xe0000, 0xe01ef},                   /* tags */
    };
    for (size_t i = 0; i < COUNT_OF(ranges) && code >= ranges[i].first; i++) {
        if (code <= ranges[i].last) {
            return true;
        }
    }
    return false;
}

bool add_visible(const char *bytes, size_t size, struct text *out)
{
    bool spelt_out = false;
    for (size_t at = 0; at < size;) {
        struct character next = utf8_read(bytes + at, size - at);
        if (next.code == '\r' && at + 1 < size && bytes[at + 1] == '\n') {
            /* Windows ends a line so. */
        } else if (next.valid && !misleads(next.code)) {
            text_add_bytes(out, bytes + at, next.size);
        } else {
            text_format(out, next.valid ? "<U+%04X>" : "<0x%02X>",
                        next.valid ? (unsigned)next.code : (unsigned char)bytes[at]);
            spelt_out = true;
        }
        at += next.size;
    }
    return spelt_out;
}
