/* The variables are read here, since setlocale() knows only the locales that the system has
 * generated, and containers and WSL usually have none. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "os/locale.h"

static const char *messages_locale(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG", NULL};
    for (const char *const *variable = variables; *variable; variable++) {
        const char *locale = getenv(*variable);
        if (locale && *locale) {
            return locale;
        }
    }
    return os_system_locale();
}

/* The code that a name such as "ko", "ko_KR.UTF-8" or "ko:en" begins with, or NULL. */
static const char *language_of(const char *name, const char *const *codes)
{
    for (; *codes; codes++) {
        size_t length = strlen(*codes);
        if (strncmp(name, *codes, length) == 0 && !isalpha((unsigned char)name[length])) {
            break;
        }
    }
    return *codes;
}

/* Scripts ask for the C locale to get messages that they can match, and under one such as
 * ko_KR.EUC-KR, UTF-8 would be garbage. */
static bool forbids_translation(const char *locale)
{
    const char *dot = strchr(locale, '.');
    return strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0 ||
           (dot && tolower((unsigned char)dot[1]) != 'u');
}

/* As in gettext, LANGUAGE is a list of preferences that comes before the locale. */
const char *os_preferred_language(const char *const *codes)
{
    const char *locale = messages_locale();
    if (forbids_translation(locale)) {
        return NULL;
    }
    for (const char *name = getenv("LANGUAGE"); name; name = strchr(name, ':')) {
        name += *name == ':';
        if (language_of(name, codes)) {
            return language_of(name, codes);
        }
    }
    return language_of(locale, codes);
}
