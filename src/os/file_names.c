#include "os/file_names.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"
#include "base/visible.h"
#include "os/encoding.h"
#include "os/files.h"

/* The syllable that a letter makes with what comes before it, or 0. Unicode lists the syllables by
 * their first consonant, then by their vowel, and then by their last consonant or none. */
static uint32_t join_letter(uint32_t before, uint32_t letter)
{
    enum { FIRST = 0x1100, VOWEL = 0x1161, NO_LAST = 0x11a7, SYLLABLE = 0xac00 };
    enum { FIRSTS = 19, VOWELS = 21, LASTS = 28 };
    if (before - FIRST < FIRSTS && letter - VOWEL < VOWELS) {
        return SYLLABLE + ((before - FIRST) * VOWELS + letter - VOWEL) * LASTS;
    }
    bool is_open = before - SYLLABLE < FIRSTS * VOWELS * LASTS && (before - SYLLABLE) % LASTS == 0;
    return is_open && letter > NO_LAST && letter - NO_LAST < LASTS ? before + letter - NO_LAST : 0;
}

static void add_syllables(const char *at, const char *end, struct text *out)
{
    while (at < end) {
        struct character next = utf8_read(at, (size_t)(end - at));
        uint32_t code = next.code;
        const char *start = at;
        for (at += next.size; at < end;) {
            struct character letter = utf8_read(at, (size_t)(end - at));
            uint32_t joined = join_letter(code, letter.code);
            if (!joined) {
                break;
            }
            code = joined;
            at += letter.size;
        }
        if (code != next.code) {
            utf8_add(code, out);
        } else if (code == '\n' || code == '\t') {
            text_format(out, "<U+%04X>", (unsigned)code);
        } else {
            add_visible(start, next.size, out);
        }
    }
}

/* Each folder of a path may have come from another system. */
void add_file_name(const char *path, struct text *out)
{
    struct text converted = {0};
    for (size_t size; *path; path += size) {
        size = strcspn(path, os_separators);
        size += os_is_separator(path[size]);
        text_clear(&converted);
        if (utf8_valid_size(path, size) < size &&
            os_convert("CP949", path, size, &converted) == size) {
            const char *start = text_string(&converted);
            add_syllables(start, start + converted.size, out);
        } else {
            add_syllables(path, path + size, out);
        }
    }
    text_free(&converted);
}

bool is_readable_name(const char *path)
{
    struct text shown = {0};
    add_file_name(path, &shown);
    bool is_readable = !strstr(text_string(&shown), "<0x");
    text_free(&shown);
    return is_readable;
}

/* The end of a name, or of its stem, comes before any letter of a longer one. */
static int rank_of(char byte)
{
    return !byte                   ? 0
           : os_is_separator(byte) ? 1
           : byte == '.'           ? 2
                                   : 3 + tolower((unsigned char)byte);
}

/* Steps over the digits at each. They may be more than any integer holds. */
static int compare_numbers(const char **left, const char **right)
{
    static const char digits[] = "0123456789";
    const char *one = *left + strspn(*left, "0");
    const char *other = *right + strspn(*right, "0");
    size_t size = strspn(one, digits);
    size_t other_size = strspn(other, digits);
    *left = one + size;
    *right = other + other_size;
    return size == other_size ? strncmp(one, other, size) : size < other_size ? -1 : 1;
}

int compare_naturally(const char *left, const char *right)
{
    int order = 0;
    while (order == 0 && (*left || *right)) {
        order = isdigit((unsigned char)*left) && isdigit((unsigned char)*right)
                    ? compare_numbers(&left, &right)
                    : rank_of(*left++) - rank_of(*right++);
    }
    return order;
}

/* Windows drops a last dot or space from a name, and takes what follows a colon for a stream. */
bool is_inner_path(const char *path)
{
    for (const char *part = path;; part++) {
        size_t size = strcspn(part, "/\\:");
        if (size == 0 || part[size - 1] == '.' || part[size - 1] == ' ') {
            return false;
        }
        part += size;
        if (*part != '/') {
            return *part == '\0';
        }
    }
}
