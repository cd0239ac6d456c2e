#include "cli/suggest.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

enum { MOST_SLIPS = 2 };

static bool same_letter(char typed, char meant)
{
    return tolower((unsigned char)typed) == meant;
}

/* Can so many letters dropped, added, changed or swapped make one word of the other? */
static bool within_slips(const char *typed, const char *name, int slips)
{
    while (*typed && same_letter(*typed, *name)) {
        typed++;
        name++;
    }
    if (!*typed || !*name) {
        return strlen(typed) + strlen(name) <= (size_t)slips;
    }
    bool swapped = same_letter(typed[0], name[1]) && same_letter(typed[1], name[0]);
    return slips > 0 &&
           (within_slips(typed + 1, name, slips - 1) || within_slips(typed, name + 1, slips - 1) ||
            within_slips(typed + 1, name + 1, slips - 1) ||
            (swapped && within_slips(typed + 2, name + 2, slips - 1)));
}

void suggestion_offer(struct suggestion *suggestion, const char *name)
{
    size_t length = strlen(suggestion->typed);
    int allowed = length < 3 ? 0 : length < 5 ? 1 : MOST_SLIPS;
    int distance = 0;
    while (distance <= allowed && !within_slips(suggestion->typed, name, distance)) {
        distance++;
    }
    bool near =
        distance <= allowed || (length > 1 && strncmp(suggestion->typed, name, length) == 0);
    if (near && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}
