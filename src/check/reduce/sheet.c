#include "check/reduce/sheet.h"

#include <stdlib.h>
#include <string.h>

static const char separators[] = " \t,[]\n";

static struct word read_word(const char *text, size_t start)
{
    enum { MOST_DIGITS = 18 };
    const char *at = text + start;
    size_t size = strcspn(at, separators);
    size_t sign = *at == '-';
    size_t digits = strspn(at + sign, "0123456789");
    bool is_number = digits > 0 && digits <= MOST_DIGITS && sign + digits == size &&
                     (at[sign] != '0' || size == 1);
    int64_t value = is_number ? strtoll(at, NULL, 10) : 0;
    return (struct word){(uint32_t)start, (uint32_t)size, is_number, value, .new_value = value};
}

bool sheet_read(struct sheet *sheet, const char *text)
{
    sheet_free(sheet);
    sheet->text = text;
    sheet->size = strlen(text);
    for (size_t at = 0; text[at];) {
        struct sheet_line line = {(uint32_t)at, (uint32_t)(next_line(text + at) - text),
                                  .first = sheet->word_count};
        while ((at += strspn(text + at, " \t,[]")) < line.end && text[at] != '\n') {
            struct word *words = array_grow(sheet->words, sheet->word_count, sizeof *words);
            if (!words) {
                return false;
            }
            sheet->words = words;
            words[sheet->word_count] = read_word(text, at);
            at += words[sheet->word_count++].size;
            line.size++;
        }
        struct sheet_line *lines = array_grow(sheet->lines, sheet->line_count, sizeof *lines);
        if (!lines) {
            return false;
        }
        sheet->lines = lines;
        lines[sheet->line_count++] = line;
        at = line.end;
    }
    return true;
}

static void add_between(const struct sheet *sheet, uint32_t start, uint32_t end, struct text *out)
{
    text_add_bytes(out, sheet->text + start, end - start);
}

static void write_word(const struct sheet *sheet, const struct word *word, struct text *out)
{
    if (word->new_value != word->value) {
        text_add_number(out, word->new_value);
    } else {
        add_between(sheet, word->start, word->start + word->cut_first, out);
        add_between(sheet, word->start + word->cut_end, word->start + word->size, out);
    }
}

/* The first word that stays takes the place of the line's first. */
static void write_line(const struct sheet *sheet, struct sheet_line line, struct text *out)
{
    uint32_t end = line.size > 0 ? sheet->words[line.first].start : line.start;
    add_between(sheet, line.start, end, out);
    for (uint32_t i = 0, written = 0; i < line.size; i++) {
        const struct word *word = &sheet->words[line.first + i];
        if (!word->is_deleted) {
            add_between(sheet, written++ > 0 ? end : word->start, word->start, out);
            write_word(sheet, word, out);
        }
        end = word->start + word->size;
    }
    add_between(sheet, end, line.end, out);
}

void sheet_write(struct sheet *sheet, struct text *out)
{
    for (uint32_t i = 0; i < sheet->line_count; i++) {
        if (!sheet->lines[i].is_deleted) {
            write_line(sheet, sheet->lines[i], out);
        }
        sheet->lines[i].is_deleted = false;
    }
    for (uint32_t i = 0; i < sheet->word_count; i++) {
        struct word *word = &sheet->words[i];
        *word = (struct word){word->start, word->size, word->is_number, word->value,
                              .new_value = word->value};
    }
}

void sheet_free(struct sheet *sheet)
{
    free(sheet->words);
    free(sheet->lines);
    memset(sheet, 0, sizeof *sheet);
}
