#include "problem/examples.h"

#include <string.h>

#include "base/utf8.h"
#include "format/typed.h"
#include "problem/examples_paste.h"

/* macOS may store a Hangul syllable as its two or three letters. If this is the first, takes the
 * rest and returns the syllable; or else 0. */
static uint32_t take_syllable(uint32_t initial, const char **at)
{
    enum {
        INITIAL = 0x1100,
        INITIALS = 19,
        VOWEL = 0x1161,
        VOWELS = 21,
        FINAL = 0x11a7,
        FINALS = 28
    };
    const char *next = *at;
    uint32_t vowel = initial - INITIAL < INITIALS ? plain_character(&next) - VOWEL : VOWELS;
    if (vowel >= VOWELS) {
        return 0;
    }
    *at = next;
    uint32_t final = plain_character(&next) - FINAL;
    *at = final < FINALS ? next : *at;
    return 0xac00 + ((initial - INITIAL) * VOWELS + vowel) * FINALS + (final < FINALS ? final : 0);
}

static void clean(const char *text, struct text *out)
{
    size_t spaces = 0;
    while (*text) {
        const char *from = text;
        uint32_t code = *text >= '\t' && *text != '\r' && *text < 0x7f ? (uint32_t)*text++
                                                                       : plain_character(&text);
        if (code == ' ' || code == INVISIBLE) {
            spaces += code == ' ';
            continue;
        }
        for (spaces = code == '\n' ? 0 : spaces; spaces > 0; spaces--) {
            text_add(out, " ");
        }
        uint32_t syllable = take_syllable(code, &text);
        if (syllable) {
            utf8_add(syllable, out);
        } else {
            text_add_bytes(out, from, (size_t)(text - from));
        }
    }
    text_add(out, "\n");
}

bool examples_read(struct examples *examples, const char *text, const char *name, translator words,
                   struct text *trouble)
{
    struct text cleaned = {0};
    clean(text, &cleaned);
    struct paste paste = {examples, text_string(&cleaned),           name, words,
                          trouble,  .counted = text_string(&cleaned)};
    trouble->failed |= cleaned.failed;
    bool is_read =
        !cleaned.failed && read_table(&paste) && (paste.count > 0 || read_sections(&paste));
    examples->has_none = is_read && examples->cases.count == 0;
    if (is_read && paste.count == 0) {
        is_read = paste_refuse(
            &paste, paste.text,
            N_("No example was found. Paste each input under a line such as \"Sample Input 1\" and its output under \"Sample Output 1\", or paste a table whose last column is result."));
    } else if (examples->has_none) {
        const char *reason = text_string(&examples->left_out);
        text_add_bytes(trouble, reason, strcspn(reason, "\n"));
        is_read = false;
    }
    text_free(&cleaned);
    trouble->failed |=
        examples->parameters.failed || examples->rest.failed || examples->left_out.failed;
    return is_read && !trouble->failed;
}

void examples_free(struct examples *examples)
{
    case_list_cut(&examples->cases, 0);
    text_free(&examples->parameters);
    text_free(&examples->rest);
    text_free(&examples->left_out);
}
