/*
 * Looks messages up in the Korean catalogue.
 *
 * The catalogue is gettext's: msgfmt compiles po/ko.po, and the build embeds the result. It is read
 * here because gettext() translates only under a locale that the system has generated, which
 * containers and WSL usually have not. So there is no file to find, and neither the process's
 * locale nor its environment is ever changed.
 */
#include "base/catalogue.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* ---- The catalogue ---- */

/* A little-endian MO file. Its header holds the number of messages and the offsets of two tables,
 * the English, sorted, and the Korean in the same order. A row is a string's length and offset. */
extern const unsigned char korean_catalogue[];
enum { COUNT_AT = 8, ENGLISH_TABLE_AT = 12, KOREAN_TABLE_AT = 16, ROW_SIZE = 8, ROW_OFFSET_AT = 4 };

static uint32_t number_at(uint32_t offset)
{
    const unsigned char *bytes = korean_catalogue + offset;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static const char *string_in(uint32_t table_at, uint32_t row)
{
    uint32_t offset = number_at(number_at(table_at) + row * ROW_SIZE + ROW_OFFSET_AT);
    return (const char *)korean_catalogue + offset;
}

static const char *in_korean(const char *english)
{
    uint32_t low = 0, high = number_at(COUNT_AT);
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        int order = strcmp(english, string_in(ENGLISH_TABLE_AT, middle));
        if (order == 0) {
            return string_in(KOREAN_TABLE_AT, middle);
        }
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return english;
}

/* ---- The choice ---- */

/* Set only while no other thread translates. */
static bool korean;

const char *const language_codes[] = {"en", "ko", NULL};

void language_choose(const char *language)
{
    korean = language && strcmp(language, "ko") == 0;
}

const char *language_code(void)
{
    return korean ? "ko" : "en";
}

const char *translate(const char *english)
{
    /* The empty string is the key of the catalogue's own header. */
    return korean && *english ? in_korean(english) : english;
}
