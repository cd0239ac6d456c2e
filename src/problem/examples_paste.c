#include "problem/examples_paste.h"

#include <stdio.h>

#include "format/typed.h"

static void add_sentence(struct paste *paste, const char *at, const char *sentence,
                         struct text *out)
{
    if (at < paste->counted) {
        paste->counted = paste->text;
        paste->lines = 0;
    }
    for (; paste->counted < at; paste->counted++) {
        paste->lines += *paste->counted == '\n';
    }
    text_format(out, "%s:%d: %s", paste->name, paste->lines + 1, say(paste->words, sentence));
}

bool paste_refuse(struct paste *paste, const char *at, const char *sentence)
{
    add_sentence(paste, at, sentence, paste->trouble);
    return false;
}

void paste_leave_out(struct paste *paste, const char *at)
{
    paste->count++;
    add_sentence(
        paste, at,
        N_("This example is cut short, so it is not used. Paste all of it, or save the whole files in the folder as 1.in and 1.out."),
        &paste->examples->left_out);
    text_add(&paste->examples->left_out, "\n");
}

bool paste_add(struct paste *paste, const struct text *input, const struct text *answer)
{
    char name[32];
    snprintf(name, sizeof name, "examples.txt #%d", ++paste->count);
    struct test_case test = {name, text_string(input), text_string(answer), .size = input->size,
                             .answer_size = answer->size};
    paste->trouble->failed |=
        input->failed || answer->failed || !case_list_add(&paste->examples->cases, test);
    return !paste->trouble->failed;
}

bool is_ellipsis(const char *from, const char *to)
{
    int dots = 0;
    while (from < to) {
        uint32_t code = from[0] == '\xc2' && from[1] == '\xb7' ? '.' : 0; /* a raised dot */
        uint32_t plain = plain_character(&from);
        if (code || plain == '.') {
            dots++;
        } else if (plain == 0x2026 || plain == 0x22ee || plain == 0x22ef) {
            dots += 3;
        } else if (plain != ' ') {
            return false;
        }
    }
    return dots >= 2;
}
