#include "languages/language.h"

#include <string.h>

bool language_read_signs(const struct language *language, const char *errors, struct notes *notes)
{
    bool out_of_memory = false;
    for (const struct sign *sign = language->failures.signs; sign && sign->words; sign++) {
        if (strstr(errors, sign->words) && sign->note) {
            notes_add(notes, *sign->note);
        } else if (strstr(errors, sign->words)) {
            out_of_memory = true;
        }
    }
    for (const struct language *const *other = language->failures.may_be; other && *other;
         other++) {
        out_of_memory |= language_read_signs(*other, errors, notes);
    }
    return out_of_memory;
}

struct note note_at(struct note note, const struct source *source, int token)
{
    int line = token_at(source, token).line;
    return note_about(note, line, line_start(text_string(&source->text), line));
}
