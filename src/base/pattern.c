#include "base/pattern.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"

bool pattern_matches(const char *pattern, const char *name, bool in_any_case)
{
    const char *after_star = NULL, *retry = NULL;
    while (*name) {
        const char *set_end = *pattern == '[' && pattern[1] ? strchr(pattern + 2, ']') : NULL;
        if (*pattern == '*') {
            after_star = ++pattern;
            retry = name;
        } else if (*pattern == '?' || set_end) {
            pattern = set_end ? set_end + 1 : pattern + 1;
            name += utf8_read(name, strlen(name)).size;
        } else if (*pattern == *name || (in_any_case && tolower((unsigned char)*pattern) ==
                                                            tolower((unsigned char)*name))) {
            pattern++;
            name++;
        } else if (after_star) {
            pattern = after_star;
            name = ++retry;
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}

bool fits_any_pattern(const char *name, const char *patterns)
{
    struct text pattern = {0};
    bool found = false;
    for (size_t size; !found && *(patterns += strspn(patterns, " ")); patterns += size) {
        size = strcspn(patterns, " ");
        text_clear(&pattern);
        text_add_bytes(&pattern, patterns, size);
        found = pattern_matches(text_string(&pattern), name, true);
    }
    text_free(&pattern);
    return found;
}
