#include "reply.h"

#include "base/catalogue.h"
#include "base/json.h"

static struct text reply;

struct text *reply_begin(void)
{
    text_free(&reply);
    return &reply;
}

const char *reply_end(bool succeeded)
{
    return succeeded && !reply.failed ? text_string(&reply) : NULL;
}

void add_bilingual(void (*add)(struct text *out, const char *name, const void *subject),
                   const void *subject, struct text *out)
{
    static const char *const languages[] = {"en", "ko"};
    const char *chosen = language_code();
    json_begin_object(out, NULL);
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        language_choose(languages[i]);
        add(out, languages[i], subject);
    }
    json_end_object(out);
    language_choose(chosen);
}
