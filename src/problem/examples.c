#include "problem/examples.h"

#include <stdio.h>
#include <string.h>

#include "format/typed.h"
#include "problem/examples_paste.h"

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
    snprintf(name, sizeof name, "example %d", ++paste->count);
    struct test_case test = {name, text_string(input), text_string(answer), .size = input->size,
                             .answer_size = answer->size};
    paste->trouble->failed |=
        input->failed || answer->failed || !case_list_add(&paste->examples->cases, test);
    return !paste->trouble->failed;
}

bool has_hangul(const char *from, const char *to)
{
    while (from < to) {
        if (is_hangul(plain_character(&from))) {
            return true;
        }
    }
    return false;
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
        text_add_bytes(out, from, (size_t)(text - from));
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
    if (is_read && paste.count == 0) {
        is_read = paste_refuse(
            &paste, paste.text,
            N_("No example was found. Paste each input under a line such as \"Sample Input 1\" and its output under \"Sample Output 1\", or paste a table whose last column is result."));
    } else if (is_read && examples->cases.count == 0) {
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
