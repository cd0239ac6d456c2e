#include "format/format.h"

#include <stdlib.h>
#include <string.h>

#include "base/columns.h"
#include "base/utf8.h"
#include "base/visible.h"
#include "format/tree.h"
#include "format/typed.h"

enum { MOST_SOURCE_BYTES = 1 << 16, MOST_SHOWN_BYTES = 120 };

static char *copy_of(const char *string)
{
    struct text copy = {0};
    text_add(&copy, string);
    return copy.data;
}

/* Tabs become spaces, so that the caret lines up. */
static void add_shown(const char *bytes, size_t size, struct text *out)
{
    size_t start = out->size;
    add_visible(bytes, size, out);
    for (size_t i = start; i < out->size; i++) {
        out->data[i] = (char)(is_white_space(out->data[i]) ? ' ' : out->data[i]);
    }
}

static void show_place(const char *line, const char *at, struct text *out)
{
    struct text before = {0};
    while (at - line > MOST_SHOWN_BYTES || (line < at && continues_character(*line))) {
        line++;
    }
    add_shown(line, (size_t)(at - line), &before);
    text_format(out, "\n    %s", text_string(&before));
    add_shown(at, utf8_fit(at, strcspn(at, "\r\n"), MOST_SHOWN_BYTES), out);
    text_format(out, "\n    %*s^", columns_width(text_string(&before), before.size), "");
    text_free(&before);
}

static void report(const struct format *format, struct flaw flaw, bool is_unmet, translator words,
                   struct text *trouble)
{
    struct position position = position_in(format->source, flaw.token->at);
    struct text token = {0};
    add_shown(flaw.token->text,
              utf8_fit(flaw.token->text, strlen(flaw.token->text), MOST_SHOWN_BYTES), &token);
    text_format(trouble, "%s:%d:%d: ", format->name, position.line, position.column);
    if (is_unmet) {
        text_format(trouble, "%s ", say(words, "No input was found that meets the format."));
    }
    text_format(trouble, say(words, flaw.message), text_string(&token));
    show_place(position.line_start, flaw.token->at, trouble);
    text_free(&token);
}

struct format *format_read(const char *text, const char *name, translator words,
                           struct text *trouble)
{
    if (strlen(text) > MOST_SOURCE_BYTES) {
        text_format(trouble, "%s: %s", name,
                    say(words, "The format is too long. Write a generator instead."));
        return NULL;
    }
    struct format *format = calloc(1, sizeof *format);
    struct flaw flaw = {0};
    bool is_sound = format && (format->source = copy_of(text)) && (format->name = copy_of(name)) &&
                    tokens_read(&format->tokens, format->source, &flaw) &&
                    format_parse(format, &flaw) && format_resolve(format, &flaw) &&
                    format_fits(format, &flaw);
    if (is_sound && format_can_be_met(format, &flaw)) {
        return format;
    }
    if (format && flaw.message) {
        report(format, flaw, is_sound, words, trouble);
    } else {
        trouble->failed = true;
    }
    format_free(format);
    return NULL;
}

void format_free(struct format *format)
{
    if (format) {
        free(format->source);
        free(format->name);
        tokens_free(&format->tokens);
        text_free(&format->parameters);
        text_free(&format->words);
        free(format->nodes);
        free(format->formulas);
        free(format->options);
        free(format->marks);
        free(format);
    }
}

const char *format_parameters(const struct format *format)
{
    return format->parameters.data;
}
