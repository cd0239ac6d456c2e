#include "class/roster.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/catalogue.h"
#include "base/pattern.h"
#include "base/run.h"
#include "class/selection.h"
#include "os/file_names.h"
#include "os/files.h"

static const char digits[] = "0123456789";

enum { MOST_MEGABYTES = 5, MOST_ROWS = 20000, MOST_COLUMNS = 2000 };

/* ---- The headings ---- */

enum field { ID, NAME, MARK, MAXIMUM, STATUS, FIELD_COUNT };

#define NO_COLUMN SIZE_MAX

/* In lower case and without blanks. Where a sheet has several of a field, the first here counts. */
static const char *const headings[FIELD_COUNT][8] = {
    [ID] = {"identifier", "식별자", "id", "studentid", "idnumber", "학번"},
    [NAME] = {"fullname", "student", "name", "전체이름", "이름", "성명", "학생"},
    [MARK] = {"grade", "mark", "score", "성적", "점수"},
    [MAXIMUM] = {"maximumgrade", "maximum", "최고성적", "최대성적", "최고점수", "만점"},
    [STATUS] = {"status", "상태"}};

struct reading {
    struct roster *roster;
    const char *path;
    size_t header;
    size_t columns[FIELD_COUNT];
    bool needs_maximum; /* it is a system's own sheet, whose marks are not out of 100 */
    struct text cell;
    struct text *trouble;
};

static const char *cell_at(struct reading *reading, size_t row, size_t column)
{
    return csv_cell(&reading->roster->sheet, row, column, &reading->cell);
}

static bool is_heading(const char *cell, const char *heading)
{
    for (; *(cell += strspn(cell, " _\n")) && *(heading += strspn(heading, " _\n"));
         cell++, heading++) {
        if (tolower((unsigned char)*cell) != tolower((unsigned char)*heading)) {
            return false;
        }
    }
    return !*cell && !*heading;
}

static bool find_columns(struct reading *reading, size_t row)
{
    size_t width = reading->roster->sheet.rows[row].width;
    size_t ranks[FIELD_COUNT];
    for (int field = 0; field < FIELD_COUNT; field++) {
        ranks[field] = reading->columns[field] = NO_COLUMN;
    }
    for (size_t column = 0; column < width && width <= MOST_COLUMNS; column++) {
        const char *cell = cell_at(reading, row, column);
        for (int field = 0; field < FIELD_COUNT; field++) {
            for (size_t rank = 0; headings[field][rank] && rank < ranks[field]; rank++) {
                if (is_heading(cell, headings[field][rank])) {
                    ranks[field] = rank;
                    reading->columns[field] = column;
                }
            }
        }
    }
    reading->header = row;
    reading->needs_maximum = ranks[ID] < 2;
    return (ranks[ID] != NO_COLUMN) + (ranks[NAME] != NO_COLUMN) + (ranks[MARK] != NO_COLUMN) >= 2;
}

/* The separator is whichever gives a row of headings. A title may stand above that. */
static bool find_header(struct reading *reading)
{
    enum { MOST_ROWS_ABOVE = 20 };
    struct csv_file *sheet = &reading->roster->sheet;
    for (const char *separator = ",;\t"; *separator && csv_read(sheet, *separator); separator++) {
        for (size_t row = 0; row < sheet->count && row <= MOST_ROWS_ABOVE; row++) {
            if (find_columns(reading, row)) {
                return true;
            }
        }
    }
    text_format(
        reading->trouble,
        _("%s has no row of headings that malpan knows. It needs two of these: Identifier or ID, Name or Student, and Grade"),
        reading->path);
    return false;
}

/* Canvas calls an assignment's column "Title (number)". This is the size of the title, or 0. */
static size_t title_size(const char *heading)
{
    const char *open = strrchr(heading, '(');
    size_t size = open ? strspn(open + 1, digits) : 0;
    return size > 0 && strcmp(open + 1 + size, ")") == 0 ? (size_t)(open - heading) : 0;
}

static bool is_wanted(const char *heading, const char *wanted)
{
    struct text title = {0};
    text_add_bytes(&title, heading, title_size(heading));
    bool fits = wanted ? *heading && (is_heading(heading, wanted) ||
                                      (title.size > 0 && is_heading(title.data, wanted)))
                       : title.size > 0;
    text_free(&title);
    return fits;
}

static bool find_mark_column(struct reading *reading, const char *wanted)
{
    struct roster *roster = reading->roster;
    struct text fitting = {0};
    bool is_known = !wanted && reading->columns[MARK] != NO_COLUMN;
    size_t count = is_known;
    for (size_t i = 0; !is_known && i < roster->sheet.rows[reading->header].width; i++) {
        if (is_wanted(cell_at(reading, reading->header, i), wanted)) {
            add_to_list(reading->cell.data, &fitting);
            reading->columns[MARK] = i;
            count++;
        }
    }
    if (count > 1) {
        text_format(reading->trouble,
                    _("%s has several columns for marks: %s. Name one with --column NAME"),
                    reading->path, text_string(&fitting));
    } else if (count == 0 && wanted) {
        text_format(reading->trouble, _("%s has no column called '%s'"), reading->path, wanted);
    } else if (count == 0) {
        text_format(
            reading->trouble,
            _("%s has no column for the marks. Add one called Grade, or name one with --column NAME"),
            reading->path);
    } else {
        roster->mark_column = reading->columns[MARK];
        add_file_name(cell_at(reading, reading->header, roster->mark_column),
                      &roster->mark_heading);
        reading->needs_maximum |= title_size(reading->cell.data) > 0;
    }
    text_free(&fitting);
    return count == 1;
}

/* ---- The cells ---- */

bool read_mark(const char *cell, int64_t *hundredths)
{
    enum { MOST_DIGITS = 7 };
    cell += *cell == '\'';
    size_t whole = strspn(cell, digits);
    bool has_point = cell[whole] == '.' || cell[whole] == ',';
    const char *fraction = cell + whole + has_point;
    size_t decimals = strspn(fraction, digits);
    *hundredths = whole <= MOST_DIGITS ? 100 * strtoll(cell, NULL, 10) : 0;
    *hundredths += decimals > 0 ? 10 * (fraction[0] - '0') : 0;
    *hundredths += decimals > 1 ? fraction[1] - '0' : 0;
    return whole > 0 && whole <= MOST_DIGITS && decimals != 3 && fraction[decimals] == '\0';
}

/* From "Participant 1234", or from what a spreadsheet makes of 1234: 1,234, 1234.00, '1234 or
 * ="1234". An id such as s1234 stays as it is. False for 1.23E+11, which has lost its digits. */
static bool read_id(const char *cell, struct text *id)
{
    const char *number = cell + strcspn(cell, digits);
    const char *point = number + strcspn(number, ".,");
    size_t size = strspn(number, "0123456789.,' ");
    if (point < number + size && fits_any_pattern(number + size, "e+*")) {
        return false;
    }
    if ((number > cell && isalpha((unsigned char)number[-1])) || size == 0 ||
        number[size + (number[size] == '"')]) {
        add_file_name(cell, id);
        return true;
    }
    size_t zeros = 0;
    while (number[size - zeros - 1] == '0' && zeros + 1 < size) {
        zeros++;
    }
    size -= zeros < 3 && strchr(".,", number[size - zeros - 1]) ? zeros + 1 : 0;
    for (size_t i = 0; i < size; i++) {
        text_add_bytes(id, number + i, isdigit((unsigned char)number[i]) ? 1 : 0);
    }
    return true;
}

static void take_maximum(const char *cell, struct roster_entry *entry)
{
    entry->decimal_mark = strchr(cell, ',') ? ',' : '.';
    if (!read_mark(cell, &entry->maximum)) {
        entry->maximum = 0;
    }
}

/* The entry comes with the maximum that holds for all. */
static bool read_entry(struct reading *reading, struct roster_entry *entry)
{
    const size_t *columns = reading->columns;
    size_t row = entry->row;
    add_file_name(cell_at(reading, row, columns[NAME]), &entry->name);
    entry->is_late = fits_any_pattern(cell_at(reading, row, columns[STATUS]), "*?late *늦*");
    if (columns[MAXIMUM] != NO_COLUMN) {
        take_maximum(cell_at(reading, row, columns[MAXIMUM]), entry);
    }
    if (!read_id(cell_at(reading, row, columns[ID]), &entry->id)) {
        text_format(
            reading->trouble,
            _("%s, row %zu: a spreadsheet has shortened the id to %s. Download the sheet again, and use it as it is"),
            reading->path, row + 1, reading->cell.data);
    } else if (entry->maximum == 0) {
        text_format(
            reading->trouble,
            _("%s, row %zu: malpan cannot tell what the mark is out of. It needs a number such as 10 or 7.5, under Maximum Grade or in the row Points Possible"),
            reading->path, row + 1);
    }
    return reading->trouble->size == 0;
}

static bool is_new_id(const struct reading *reading, const struct roster_entry *entry)
{
    const struct roster_entry *other = reading->roster->entries;
    while (other < entry && (entry->id.size == 0 || other->id.size != entry->id.size ||
                             strcmp(other->id.data, entry->id.data) != 0)) {
        other++;
    }
    if (other < entry) {
        text_format(reading->trouble, _("%s has the id %s twice, in rows %zu and %zu"),
                    reading->path, entry->id.data, other->row + 1, entry->row + 1);
    }
    return other == entry;
}

/* Above the students, Canvas has rows with no id. Below them there may be a total. */
static bool is_students_row(struct reading *reading, size_t row)
{
    const size_t *columns = reading->columns;
    bool may_lack_id = columns[ID] == NO_COLUMN || reading->roster->count > 0;
    size_t key = columns[*cell_at(reading, row, columns[ID]) || !may_lack_id ? ID : NAME];
    struct text heading = {0};
    csv_cell(&reading->roster->sheet, reading->header, key, &heading);
    const char *cell = cell_at(reading, row, key);
    bool is_one = *cell && !is_heading(cell, text_string(&heading)) &&
                  !fits_any_pattern(cell, "total sum average mean 합계 총계 평균");
    text_free(&heading);
    return is_one;
}

/* One of those above has the points possible. */
static bool read_entries(struct reading *reading)
{
    enum { PERCENT = 100 * 100 };
    struct roster *roster = reading->roster;
    struct roster_entry common = {.maximum = reading->needs_maximum ? 0 : PERCENT,
                                  .decimal_mark = '.'};
    bool is_well = true;
    for (size_t row = reading->header + 1; row < roster->sheet.count && is_well; row++) {
        if (!is_students_row(reading, row)) {
            const char *cell = cell_at(reading, row, roster->mark_column);
            if (roster->count == 0 && isdigit((unsigned char)*cell)) {
                take_maximum(cell, &common);
            }
            continue;
        }
        struct roster_entry *entries = array_grow(roster->entries, roster->count, sizeof *entries);
        if (!entries) {
            text_add(reading->trouble, _(strerror(ENOMEM)));
            break;
        }
        roster->entries = entries;
        struct roster_entry *entry = &entries[roster->count++];
        *entry = common;
        entry->row = row;
        is_well = read_entry(reading, entry) && is_new_id(reading, entry);
    }
    return reading->trouble->size == 0;
}

/* ---- The file ---- */

/* A workbook is a zip, or of Office's older kind. */
static bool read_bytes(const char *path, struct text *bytes, struct text *trouble)
{
    if (os_read_file(path, MOST_MEGABYTES * MEGABYTE, bytes)) {
        if (starts_with(text_string(bytes), "PK\3\4") ||
            starts_with(text_string(bytes), "\xd0\xcf\x11\xe0")) {
            text_format(trouble, _("%s is a workbook. Save it as CSV, and name that file"), path);
        }
    } else if (errno == EFBIG) {
        text_format(trouble, _("%s is larger than the limit of %d MB"), path, MOST_MEGABYTES);
    } else {
        text_format(trouble, _("cannot read %s: %s"), path, _(strerror(errno)));
    }
    return trouble->size == 0;
}

static bool is_complete(const struct reading *reading)
{
    const struct csv_file *sheet = &reading->roster->sheet;
    if (sheet->is_unclosed) {
        text_format(reading->trouble, _("%s, row %zu: a quotation mark is never closed"),
                    reading->path, sheet->count);
    } else if (sheet->count > MOST_ROWS) {
        text_format(reading->trouble, _("%s has more rows than the limit of %d"), reading->path,
                    MOST_ROWS);
    }
    return reading->trouble->size == 0;
}

bool roster_read(struct roster *roster, const char *path, const char *column, struct text *trouble)
{
    struct reading reading = {.roster = roster, .path = path, .trouble = trouble};
    bool is_read = read_bytes(path, &roster->sheet.bytes, trouble) && find_header(&reading) &&
                   is_complete(&reading) && find_mark_column(&reading, column) &&
                   read_entries(&reading);
    text_free(&reading.cell);
    return is_read;
}

void roster_free(struct roster *roster)
{
    for (size_t i = 0; i < roster->count; i++) {
        text_free(&roster->entries[i].name);
        text_free(&roster->entries[i].id);
    }
    free(roster->entries);
    text_free(&roster->mark_heading);
    csv_free(&roster->sheet);
    *roster = (struct roster){0};
}
