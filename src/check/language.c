#include "check/language.h"

#include <string.h>

bool language_read_signs(const struct language *language, const char *errors, struct notes *notes)
{
    bool out_of_memory = false;
    for (const struct sign *sign = language->signs; sign && sign->words; sign++) {
        if (strstr(errors, sign->words) && sign->note) {
            notes_add(notes, *sign->note);
        } else if (strstr(errors, sign->words)) {
            out_of_memory = true;
        }
    }
    for (const struct language *const *other = language->may_be; other && *other; other++) {
        out_of_memory |= language_read_signs(*other, errors, notes);
    }
    return out_of_memory;
}
