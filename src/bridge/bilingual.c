#include "bridge/bilingual.h"

void json_bilingual(struct text *out, const char *name,
                    void (*add)(struct text *out, const char *name, const void *subject),
                    const void *subject)
{
    const char *chosen = language_code();
    json_begin_object(out, name);
    for (const char *const *language = language_codes; *language; language++) {
        language_choose(*language);
        add(out, *language, subject);
    }
    json_end_object(out);
    language_choose(chosen);
}
