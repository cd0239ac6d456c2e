#include "class/marks.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/catalogue.h"

/* ---- Who is who ---- */

static bool is_in_word(char byte)
{
    return isalpha((unsigned char)byte) || byte & 0x80;
}

/* Where the text's words go on after these, which may be parted otherwise; or NULL. */
static const char *skip_words(const char *text, const char *words)
{
    static const char partings[] = " _-,.";
    while (*(words += strspn(words, partings))) {
        text += strspn(text, partings);
        if (tolower((unsigned char)*text++) != tolower((unsigned char)*words++)) {
            return NULL;
        }
    }
    return text;
}

/* Not as a part of a longer name or number. */
static bool has_words(const char *text, const struct text *words)
{
    bool is_number = words->size > 0 && isdigit((unsigned char)words->data[words->size - 1]);
    for (const char *at = text; *at && words->size > 0; at++) {
        const char *end = skip_words(at, words->data);
        char before = (char)(at > text ? at[-1] : ' ');
        if (end && end > at &&
            (is_number ? !isdigit((unsigned char)before) && !isdigit((unsigned char)*end)
                       : !is_in_word(before) && !is_in_word(*end))) {
            return true;
        }
    }
    return false;
}

enum fit { NO_FIT, BY_NAME, BY_ID };

/* A system's id is all that counts, if there is one. A short number in a file's name is more likely
 * the exercise's. */
static enum fit fit_of(const struct student *student, const struct roster_entry *entry)
{
    enum { SHORTEST_ID = 4 };
    const char *name = text_string(&student->name), *id = text_string(&entry->id);
    if (student->layout != LAYOUT_PLAIN) {
        return strcmp(text_string(&student->id), id + strspn(id, "0")) == 0 ? BY_ID : NO_FIT;
    }
    return entry->id.size >= SHORTEST_ID && has_words(name, &entry->id) ? BY_ID
           : has_words(name, &entry->name)                              ? BY_NAME
                                                                        : NO_FIT;
}

/* Counts a claim on each entry that fits best, and takes that if it is the only one. */
static void claim_entries(const struct roster *roster, struct student *student, size_t *claims)
{
    enum fit best = BY_NAME;
    size_t count = 0;
    for (size_t i = 0; i < roster->count && best == BY_NAME; i++) {
        best = fit_of(student, &roster->entries[i]) == BY_ID ? BY_ID : best;
    }
    for (size_t i = 0; i < roster->count; i++) {
        if (fit_of(student, &roster->entries[i]) == best) {
            claims[i]++;
            student->entry = count++ == 0 ? &roster->entries[i] : NULL;
        }
    }
}

static void take_entry(struct student *student, const struct roster_entry *entry)
{
    student->entry = entry;
    student->is_late |= entry->is_late;
    if (entry->name.size > 0 || student->name.size == 0) {
        text_clear(&student->name);
        text_add(&student->name, text_string(entry->name.size > 0 ? &entry->name : &entry->id));
    }
    text_add(&student->id, student->id.size == 0 ? text_string(&entry->id) : "");
}

bool match_roster(const struct roster *roster, struct students *students)
{
    size_t *claims = calloc(roster->count + 1, sizeof *claims);
    bool has_memory = claims != NULL;
    for (size_t i = 0; i < students->count && has_memory; i++) {
        claim_entries(roster, &students->items[i], claims);
    }
    for (size_t i = 0; i < students->count && has_memory; i++) {
        struct student *student = &students->items[i];
        if (student->entry && claims[student->entry - roster->entries] == 1) {
            take_entry(student, student->entry);
        } else {
            student->entry = NULL;
        }
    }
    for (size_t i = 0; i < roster->count && has_memory; i++) {
        struct student *absent = claims[i] == 0 ? students_add(students) : NULL;
        has_memory = claims[i] > 0 || absent;
        if (absent) {
            absent->is_absent = true;
            take_entry(absent, &roster->entries[i]);
        }
    }
    free(claims);
    return has_memory;
}

/* ---- The copy ---- */

/* In hundredths, to the nearest. Only a program that passes every case has all of it. */
static int64_t mark_of(const struct score *score, int64_t maximum)
{
    int64_t total = (int64_t)score->total;
    int64_t mark = (maximum * (int64_t)score->passed + total / 2) / total;
    return mark - (mark == maximum && score->passed < score->total);
}

static struct csv_change change_to(int64_t mark, const struct roster_entry *entry)
{
    struct csv_change change = {.row = entry->row};
    long long whole = mark / 100;
    int hundredths = (int)(mark % 100);
    if (hundredths == 0) {
        snprintf(change.cell, sizeof change.cell, "%lld", whole);
    } else {
        snprintf(change.cell, sizeof change.cell, "%lld%c%02d", whole, entry->decimal_mark,
                 hundredths);
    }
    return change;
}

static int by_row(const void *one, const void *other)
{
    const struct csv_change *left = one, *right = other;
    return (left->row > right->row) - (left->row < right->row);
}

enum omission { ABSENT, UNMARKED, UNMATCHED, KEPT, OMISSION_COUNT, NO_OMISSION };

static const char *const omissions[OMISSION_COUNT] = {
    [ABSENT] = N_("Handed in nothing, and so left blank: %s."),
    [UNMARKED] = N_("No score, and so left blank: %s."),
    [UNMATCHED] = N_("Not matched to just one row of the roster, and so left out: %s."),
    [KEPT] = N_("The roster has another mark already, which stays: %s.")};

/* A mark that is there may be the teacher's own, so it is never replaced. */
static enum omission plan_change(const struct roster *roster, const struct student *student,
                                 const struct class_row *row, struct csv_change *changes,
                                 size_t *count)
{
    const struct roster_entry *entry = student->entry;
    if (!entry || !has_mark(row)) {
        return !entry ? UNMATCHED : student->is_absent ? ABSENT : UNMARKED;
    }
    struct text cell = {0};
    int64_t old, mark = mark_of(&row->score, entry->maximum);
    const char *there = csv_cell(&roster->sheet, entry->row, roster->mark_column, &cell);
    bool is_empty = !*there || strcmp(there, "-") == 0;
    bool is_same = read_mark(there, &old) && old == mark;
    if (is_empty) {
        changes[(*count)++] = change_to(mark, entry);
    }
    text_free(&cell);
    return is_empty || is_same ? NO_OMISSION : KEPT;
}

void write_marks(const struct roster *roster, const struct students *students,
                 const struct class_table *table, struct text *out, struct text *notes)
{
    struct csv_change *changes = calloc(students->count + 1, sizeof *changes);
    struct text names[OMISSION_COUNT] = {{0}};
    size_t count = 0;
    if (!changes) {
        out->failed = true;
        return;
    }
    for (size_t i = 0; i < students->count; i++) {
        enum omission why =
            plan_change(roster, &students->items[i], &table->rows[i], changes, &count);
        if (why != NO_OMISSION) {
            text_format(&names[why], "%s%s", names[why].size > 0 ? ", " : "",
                        text_string(&table->rows[i].name));
        }
    }
    qsort(changes, count, sizeof *changes, by_row);
    csv_write(&roster->sheet, roster->mark_column, changes, count, out);
    free(changes);
    const struct roster_entry *first = roster->entries;
    text_format(notes, _("Marks filled in under '%s', out of %s: %zu."),
                text_string(&roster->mark_heading), change_to(first->maximum, first).cell, count);
    text_add(notes, "\n");
    for (int i = 0; i < OMISSION_COUNT; i++) {
        if (names[i].size > 0) {
            text_format(notes, _(omissions[i]), names[i].data);
            text_add(notes, "\n");
        }
        text_free(&names[i]);
    }
}

bool would_lose_a_cell(const struct roster *roster, const struct text *earlier,
                       const struct text *copy)
{
    struct csv_file old = {0}, new = {0};
    struct text cells[2] = {{0}};
    text_add_bytes(&old.bytes, text_string(earlier), earlier->size);
    text_add_bytes(&new.bytes, text_string(copy), copy->size);
    bool loses =
        !csv_read(&old, roster->sheet.separator) || !csv_read(&new, roster->sheet.separator);
    for (size_t row = 0; row < old.count && !loses; row++) {
        for (size_t column = 0; column < old.rows[row].width && !loses; column++) {
            const char *cell = csv_cell(&old, row, column, &cells[0]);
            loses = *cell && strcmp(cell, csv_cell(&new, row, column, &cells[1])) != 0 &&
                    strcmp(cell, csv_cell(&roster->sheet, row, column, &cells[1])) != 0;
        }
    }
    text_free(&cells[0]);
    text_free(&cells[1]);
    csv_free(&old);
    csv_free(&new);
    return loses;
}
