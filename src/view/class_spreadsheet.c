#include "view/class_spreadsheet.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char digits[] = "0123456789";

/* ---- Writing ---- */

/* Excel shows 007 as 7, and a number of twelve digits as 1.23457E+11. */
static bool is_shown_as_written(const char *cell)
{
    enum { MOST_DIGITS = 11 };
    const char *number = cell + (*cell == '-');
    size_t size = strspn(number, digits);
    return strcmp(cell, "0") == 0 ||
           (size > 0 && size <= MOST_DIGITS && *number != '0' && number[size] == '\0');
}

static bool begins_formula(const char *text)
{
    char first = text[strspn(text, " \t\r\n\"")];
    return first && strchr("=+-@", first);
}

/* The size of a word, which is in lower case, if the text begins with it in any case; or 0. */
static size_t size_of_word(const char *text, const char *word)
{
    size_t size = 0;
    while (word[size] && tolower((unsigned char)text[size]) == (unsigned char)word[size]) {
        size++;
    }
    return word[size] ? 0 : size;
}

/* The size of a word that may be part of a number, a date or a time, in English or Korean; or 0. */
static size_t size_of_unit(const char *text)
{
    static const char *const months[] = {"january",   "february", "march",    "april",
                                         "may",       "june",     "july",     "august",
                                         "september", "october",  "november", "december"};
    static const char *const units[] = {"am", "pm", "a",  "p",    "e",    "년", "월", "일",
                                        "시", "분", "초", "오전", "오후", "₩",  "€"};
    enum { SHORTEST_MONTH = 3 };
    for (size_t i = 0; i < COUNT_OF(months); i++) {
        size_t size = 0;
        while (months[i][size] && tolower((unsigned char)text[size]) == months[i][size]) {
            size++;
        }
        if (size >= SHORTEST_MONTH) {
            return size;
        }
    }
    size_t size = 0;
    for (size_t i = 0; i < COUNT_OF(units) && size == 0; i++) {
        size = size_of_word(text, units[i]);
    }
    return size;
}

/* Which of these are converted depends on the locale, so all are taken to be. */
static bool may_be_number_or_date(const char *cell)
{
    bool has_digit = false;
    while (*cell) {
        bool is_digit = strchr(digits, *cell) != NULL;
        size_t size = is_digit || strchr(" \t\r\n.,:/+-%$\\()", *cell) ? 1 : size_of_unit(cell);
        if (size == 0) {
            return false;
        }
        has_digit |= is_digit;
        cell += size;
    }
    return has_digit;
}

/* Such as "1 -3 6", which is the commonest kind of answer, and stays text. */
static bool is_list_of_integers(const char *cell)
{
    int count = 0;
    while (*(cell += strspn(cell, " \t\r\n"))) {
        cell += *cell == '-';
        size_t size = strspn(cell, digits);
        if (size == 0 || cell[size] == '-') {
            return false;
        }
        cell += size;
        count++;
    }
    return count > 1;
}

static bool is_truth_value(const char *cell)
{
    size_t size = size_of_word(cell, "true") + size_of_word(cell, "false");
    return size > 0 && cell[size] == '\0';
}

static bool needs_apostrophe(const char *cell)
{
    return !is_shown_as_written(cell) &&
           (begins_formula(cell) || is_truth_value(cell) ||
            (may_be_number_or_date(cell) && !is_list_of_integers(cell)));
}

/* Quotes do not keep a cell from being converted, and an apostrophe does. Where a spreadsheet parts
 * cells at semicolons it heeds none of these quotes, so a formula may begin at any semicolon. */
void spreadsheet_add_cell(const char *cell, bool is_number, struct text *out)
{
    text_add(out, !is_number && needs_apostrophe(cell) ? "\"'" : "\"");
    for (const char *at = cell; *at; at++) {
        text_add_bytes(out, strchr("\t\r\n", *at) ? " " : at, 1);
        text_add(out, *at == '"' ? "\"" : *at == ';' && begins_formula(at + 1) ? "'" : "");
    }
    text_add(out, "\"");
}

/* ---- Reading ---- */

/* A quotation mark in the middle of a cell is only a character. */
bool spreadsheet_next_cell(struct spreadsheet_reader *reader)
{
    const char *at = reader->start = reader->rest;
    if (!*at && reader->parting != reader->separator) {
        return false;
    }
    reader->row += reader->parting == '\n';
    reader->column = reader->parting == reader->separator ? reader->column + 1 : 0;
    text_clear(&reader->cell);
    bool quoted = at[strspn(at, " ")] == '"';
    at += quoted ? strspn(at, " ") + 1 : 0;
    for (; *at && (quoted || (*at != reader->separator && *at != '\n')); at++) {
        if (quoted && *at == '"' && at[1] != '"') {
            quoted = false;
        } else {
            at += quoted && *at == '"';
            text_add_bytes(&reader->cell, at, 1);
        }
    }
    reader->is_unclosed = quoted;
    reader->end = at;
    reader->parting = *at;
    reader->rest = at + (*at != '\0');
    return true;
}

static size_t size_without_last_zeros(const char *cell)
{
    size_t size = strlen(cell);
    size_t whole = strspn(cell, digits);
    if (cell[whole] != '.' || whole + 1 + strspn(cell + whole + 1, digits) != size) {
        return size;
    }
    while (cell[size - 1] == '0') {
        size--;
    }
    return size - (size == whole + 1);
}

uint64_t spreadsheet_hash_cell(uint64_t hash, const struct spreadsheet_reader *reader)
{
    if (reader->cell.size == 0) {
        return hash;
    }
    char place[64];
    snprintf(place, sizeof place, "\n%zu,%zu,", reader->row, reader->column);
    return hash_bytes(hash_bytes(hash, place, strlen(place)), reader->cell.data,
                      size_without_last_zeros(reader->cell.data));
}
