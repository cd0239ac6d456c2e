#include "class/csv_file.h"

#include <stdlib.h>
#include <string.h>

#include "core/encoding.h"
#include "problem/compare.h"
#include "view/class_spreadsheet.h"

static bool add_row(struct csv_file *sheet, const char *start)
{
    struct csv_row *rows = array_grow(sheet->rows, sheet->count, sizeof *rows);
    if (rows) {
        sheet->rows = rows;
        rows[sheet->count++] = (struct csv_row){start, 0};
    }
    return rows != NULL;
}

bool csv_read(struct csv_file *sheet, char separator)
{
    if (!sheet->text.data) {
        encoding_to_lines(text_string(&sheet->bytes), sheet->bytes.size, &sheet->text);
    }
    sheet->separator = separator;
    sheet->count = 0;
    struct spreadsheet_reader reader = {.rest = text_string(&sheet->text), .separator = separator};
    bool has_memory = !sheet->text.failed;
    while (has_memory && spreadsheet_next_cell(&reader)) {
        has_memory = reader.column > 0 || add_row(sheet, reader.start);
        if (has_memory) {
            sheet->rows[sheet->count - 1].width++;
        }
        sheet->is_unclosed = reader.is_unclosed;
    }
    text_free(&reader.cell);
    return has_memory;
}

void csv_free(struct csv_file *sheet)
{
    text_free(&sheet->bytes);
    text_free(&sheet->text);
    free(sheet->rows);
    *sheet = (struct csv_file){0};
}

/* The reader is at that cell, or at the row's last. Free its cell. */
static struct spreadsheet_reader find_cell(const struct csv_file *sheet, size_t row, size_t column)
{
    struct spreadsheet_reader reader = {.rest = sheet->rows[row].start,
                                        .separator = sheet->separator};
    reader.start = reader.end = reader.rest;
    for (size_t i = 0; i <= column && i < sheet->rows[row].width; i++) {
        spreadsheet_next_cell(&reader);
    }
    return reader;
}

const char *csv_cell(const struct csv_file *sheet, size_t row, size_t column, struct text *cell)
{
    static const char no_break_space[] = "\xc2\xa0";
    text_clear(cell);
    if (row < sheet->count && column < sheet->rows[row].width) {
        struct spreadsheet_reader reader = find_cell(sheet, row, column);
        text_replace_all(&reader.cell, no_break_space, " ");
        struct slice words = trimmed(slice_of(&reader.cell));
        text_add_bytes(cell, words.start, words.size);
        text_free(&reader.cell);
    }
    return text_string(cell);
}

/*
 * ---- The copy ----
 *
 * It keeps the file's encoding and line ends, so nothing is converted back. Every cell lies between
 * two separators or line ends, and in each encoding those are whole units that no other character
 * has. So the text and the bytes are walked in step from one to the next.
 */

static const char partings[] = ",;\t\n";

struct copier {
    const struct text *bytes;
    size_t unit, low; /* its size in bytes, and which of those has a character of ASCII */
    size_t offset;
    const char *text; /* as far as the bytes have been walked */
    struct text *out;
};

/* 0 for anything but a character of one byte. */
static char character_at(const struct copier *copier, size_t offset)
{
    const char *at = copier->bytes->data + offset;
    bool is_there = offset + copier->unit <= copier->bytes->size;
    return (char)(is_there && (copier->unit == 1 || !at[1 - copier->low]) ? at[copier->low] : 0);
}

static void step(struct copier *copier, bool copies)
{
    size_t left = copier->bytes->size - copier->offset;
    size_t size = left < copier->unit ? left : copier->unit;
    text_add_bytes(copier->out, copier->bytes->data + copier->offset, copies ? size : 0);
    copier->offset += size;
}

static void walk_to_parting(struct copier *copier, bool copies)
{
    for (char next; copier->offset < copier->bytes->size; step(copier, copies)) {
        next = character_at(copier, copier->offset);
        if (next == '\r' || (next && strchr(partings, next))) {
            break;
        }
    }
    copier->text += strcspn(copier->text, partings);
}

/* The place is where a cell begins or ends. */
static void walk_to(struct copier *copier, const char *place, bool copies)
{
    while (copier->text < place) {
        walk_to_parting(copier, copies);
        if (copier->text < place) {
            bool is_pair = character_at(copier, copier->offset) == '\r' &&
                           character_at(copier, copier->offset + copier->unit) == '\n';
            for (int i = 0; i <= is_pair; i++) {
                step(copier, copies);
            }
            copier->text++;
        }
    }
}

static void add_ascii(const struct copier *copier, const char *string)
{
    for (; *string; string++) {
        char unit[2] = {0};
        unit[copier->low] = *string;
        text_add_bytes(copier->out, unit, copier->unit);
    }
}

static void change_cell(struct copier *copier, const struct csv_file *sheet, size_t column,
                        const struct csv_change *change)
{
    struct spreadsheet_reader old = find_cell(sheet, change->row, column);
    bool is_there = old.column == column;
    bool is_quoted = strchr(change->cell, sheet->separator) || (is_there && *old.start == '"');
    walk_to(copier, is_there ? old.start : old.end, true);
    walk_to(copier, old.end, false);
    for (size_t i = old.column; i < column; i++) {
        add_ascii(copier, (const char[]){sheet->separator, '\0'});
    }
    add_ascii(copier, is_quoted ? "\"" : "");
    add_ascii(copier, change->cell);
    add_ascii(copier, is_quoted ? "\"" : "");
    text_free(&old.cell);
}

void csv_write(const struct csv_file *sheet, size_t column, const struct csv_change *changes,
               size_t count, struct text *out)
{
    enum encoding encoding = encoding_of(text_string(&sheet->bytes), sheet->bytes.size);
    struct copier copier = {&sheet->bytes,
                            encoding == ENCODING_UTF8 ? 1 : 2,
                            encoding == ENCODING_UTF16_BIG,
                            0,
                            text_string(&sheet->text),
                            out};
    for (size_t i = 0; i < count; i++) {
        change_cell(&copier, sheet, column, &changes[i]);
    }
    text_add_bytes(out, text_string(&sheet->bytes) + copier.offset,
                   sheet->bytes.size - copier.offset);
}
