#include "cli/suggest.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

enum { MOST_EDITS = 2 };

static bool same_letter(char typed, char meant)
{
    return tolower((unsigned char)typed) == meant;
}

/* Can so many letters dropped, added, changed or swapped make one word of the other? */
static bool within_edits(const char *typed, const char *name, int edits)
{
    while (*typed && same_letter(*typed, *name)) {
        typed++;
        name++;
    }
    if (!*typed || !*name) {
        return strlen(typed) + strlen(name) <= (size_t)edits;
    }
    bool swapped = same_letter(typed[0], name[1]) && same_letter(typed[1], name[0]);
    return edits > 0 &&
           (within_edits(typed + 1, name, edits - 1) || within_edits(typed, name + 1, edits - 1) ||
            within_edits(typed + 1, name + 1, edits - 1) ||
            (swapped && within_edits(typed + 2, name + 2, edits - 1)));
}

void suggestion_offer(struct suggestion *suggestion, const char *name)
{
    size_t length = strlen(suggestion->typed);
    int allowed = length < 3 ? 0 : length < 5 ? 1 : MOST_EDITS;
    int distance = 0;
    while (distance <= allowed && !within_edits(suggestion->typed, name, distance)) {
        distance++;
    }
    bool near =
        distance <= allowed || (length > 1 && strncmp(suggestion->typed, name, length) == 0);
    if (near && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}
