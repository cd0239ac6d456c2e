/* A sketch as the text of a format, with a comment on where each line's bounds came from. */
#include <string.h>

#include "base/columns.h"
#include "format/draft/sketch.h"

enum { COMMENT_COLUMN = 40 };

struct writer {
    const struct sketch *sketch;
    translator words;
    char names[MOST_FIELDS][NAME_SIZE];
    struct text line, comment, guesses;
    bool has_lost_power;
    bool has_statement; /* this line has a bound from it */
};

static void write_gaps(struct writer *writer, const char *text, const char *end);

static bool is_name_taken(const struct writer *writer, const char *name)
{
    const struct sketch *sketch = writer->sketch;
    bool is_taken = parameter_number(sketch->source->parameters, name) >= 0;
    for (int i = 0; i < sketch->count; i++) {
        is_taken |= !strcmp(writer->names[i], name) || !strcmp(sketch->fields[i].name, name);
    }
    for (size_t i = 0; i < sketch->constraints.count && !sketch->source->parameters; i++) {
        is_taken |= !strcmp(sketch->constraints.items[i].name, name);
    }
    return is_taken;
}

static void choose_names(struct writer *writer)
{
    static const char sizes[] = "NMKLPQRS", others[] = "abcdefgh";
    for (int i = 0; i < writer->sketch->count; i++) {
        const struct field *field = &writer->sketch->fields[i];
        char name[NAME_SIZE] = "T";
        bool is_needed = field->needs_name ||
                         (field->kind == FIELD_SINGLE && is_range(field) && !field->is_derived);
        for (int k = 0; !*field->name && is_needed &&
                        ((k == 0 && !field->counts_tests) || is_name_taken(writer, name));
             k++) {
            memset(name, (field->kind == FIELD_COLUMN ? others : sizes)[k % 8], (size_t)k / 8 + 1);
        }
        memcpy(writer->names[i], *field->name || !is_needed ? field->name : name, NAME_SIZE);
    }
}

static struct text *new_remark(struct writer *writer)
{
    text_add(&writer->comment, writer->comment.size ? "; " : "");
    return &writer->comment;
}

static void remark_guess(struct writer *writer, const char *guess)
{
    text_format(&writer->guesses, "%s%s", writer->guesses.size ? ", " : "", guess);
}

static void write_character(char character, struct text *out)
{
    text_format(out, strchr("\"\\{", character) ? "\\%c" : "%c", character);
}

static void write_range(struct writer *writer, const struct field *field)
{
    const char *name = writer->names[field - writer->sketch->fields];
    if (*name && !(field->kind == FIELD_SINGLE && field->parameter >= 0)) {
        text_format(&writer->line, "%s=", name);
    }
    size_t start = writer->line.size;
    write_gaps(writer, field->low, field->low + strlen(field->low));
    if (!field->is_derived && strcmp(field->low, field->high) != 0) {
        text_add(&writer->line, "..");
        write_gaps(writer, field->high, field->high + strlen(field->high));
    }
    const char *range = text_string(&writer->line) + start;
    writer->has_statement |= field->constraint != NULL;
    writer->has_lost_power |= field->constraint && field->constraint->lost_its_power;
    if (field->was_lowered) {
        text_format(new_remark(writer),
                    say(writer->words, "%s is lowered from %s, to keep an input small enough"),
                    range, field->constraint->high);
    } else if (field->constraint ? !*field->constraint->low : !field->is_derived) {
        remark_guess(writer, range);
    }
}

static void write_choice(struct writer *writer, const struct field *field)
{
    if (!field->has_non_boolean) {
        text_add(&writer->line, "false|true");
        return;
    }
    for (size_t i = 0; i < field->word_count; i++) {
        const struct word *word = &field->words[i];
        text_add(&writer->line, i > 0 ? "|\"" : "\"");
        for (size_t at = 0; at < word->size; at++) {
            at += field->parameter >= 0 && word->at[at] == '\\' && at + 1 < word->size;
            write_character(word->at[at], &writer->line);
        }
        text_add(&writer->line, "\"");
    }
    remark_guess(writer, say(writer->words, "only the examples' words"));
    if (field->tally[' ']) {
        text_add(
            new_remark(writer),
            say(writer->words,
                "mixed at random, these texts may be illegal: if they depend on anything, use draft --as python"));
    }
}

/* Several letters of one kind stand for all of that kind, except on a board. The commonest goes
 * first, since a counterexample shrinks toward it. */
static void write_alphabet(struct writer *writer, const struct field *field)
{
    static const char *const runs[] = {"a-z", "A-Z", "0-9"};
    size_t tally[COUNT_OF(field->tally)], start = writer->line.size;
    memcpy(tally, field->tally, sizeof tally);
    text_add(&writer->line, "\"");
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        size_t first = (size_t)runs[i][0], size = (size_t)runs[i][2] - first + 1, kinds = 0;
        for (size_t code = first; code < first + size; code++) {
            kinds += tally[code] > 0;
        }
        if (kinds >= (field->is_in_rows && field[1].is_derived ? 8 : 5)) {
            text_add(&writer->line, runs[i]);
            memset(tally + first, 0, size * sizeof *tally);
        }
    }
    bool has_dash = tally['-'] > 0;
    tally['-'] = tally[0] = 0;
    for (size_t best = 1; best; tally[best] = 0) {
        best = 0;
        for (size_t code = 1; code < COUNT_OF(tally); code++) {
            best = tally[code] > tally[best] ? code : best;
        }
        if (best) {
            write_character((char)best, &writer->line);
        }
    }
    text_add(&writer->line, has_dash ? "-\"" : writer->line.size == start + 1 ? "a-z\"" : "\"");
    remark_guess(writer, text_string(&writer->line) + start);
}

static void write_field(struct writer *writer, const struct field *field)
{
    if (field->is_hidden) {
        while (writer->line.size > 0 && strchr(", ", writer->line.data[writer->line.size - 1])) {
            writer->line.data[--writer->line.size] = '\0';
        }
        return;
    }
    if (field->prefix) {
        text_format(&writer->line, "%s ", field->prefix);
        remark_guess(writer, field->prefix);
    }
    if (is_range(field)) {
        write_range(writer, field);
    } else if (is_choice(field)) {
        write_choice(writer, field);
    } else {
        write_range(writer, field + 1);
        text_add(&writer->line, " chars ");
        write_alphabet(writer, field);
    }
}

static void write_gaps(struct writer *writer, const char *text, const char *end)
{
    for (; text < end; text++) {
        if (*text < GAP_FOR_FIELD || *text > GAP_FOR_MARKS) {
            text_add_bytes(&writer->line, text, 1);
            continue;
        }
        char gap = *text++;
        const struct field *field = &writer->sketch->fields[*text - 1];
        if (gap == GAP_FOR_FIELD) {
            write_field(writer, field);
        } else if (gap == GAP_FOR_NAME) {
            text_add(&writer->line, writer->names[*text - 1]);
        } else if (*field->marks) {
            text_format(&writer->line, " with %s", field->marks);
            remark_guess(writer, field->marks);
        }
    }
}

static void finish_comment(struct writer *writer)
{
    translator words = writer->words;
    if (writer->has_statement && writer->guesses.size > 0) {
        text_format(new_remark(writer), say(words, "guess: %s"), text_string(&writer->guesses));
    } else if (writer->has_statement || writer->guesses.size > 0) {
        text_add(new_remark(writer),
                 writer->has_statement ? say(words, "from the statement") : say(words, "guess"));
    }
    if (writer->has_lost_power) {
        text_add(new_remark(writer),
                 say(words, "guess: a power was lost in pasting, as when 10^9 becomes 109"));
    }
}

void write_sketch(const struct sketch *sketch, translator words, struct text *out)
{
    struct writer writer = {sketch, .words = words};
    choose_names(&writer);
    for (const char *line = text_string(&sketch->outline), *end; *line; line = end + 1) {
        for (end = line; *end != '\n'; end++) {
            end += *end >= GAP_FOR_FIELD && *end <= GAP_FOR_MARKS;
        }
        text_clear(&writer.line);
        text_clear(&writer.comment);
        text_clear(&writer.guesses);
        writer.has_statement = writer.has_lost_power = false;
        write_gaps(&writer, line, end);
        finish_comment(&writer);
        columns_pad(text_string(&writer.line), writer.comment.size ? COMMENT_COLUMN - 2 : 0, out);
        text_format(out, "%s%s\n", writer.comment.size ? "  # " : "", text_string(&writer.comment));
    }
    out->failed |= writer.line.failed || writer.comment.failed;
    text_free(&writer.line);
    text_free(&writer.comment);
    text_free(&writer.guesses);
}
