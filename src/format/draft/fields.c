/* Observing the examples' values, and guessing bounds from them alone. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/draft/sketch.h"
#include "format/tokens.h"
#include "format/typed.h"

enum { MOST_PLACES = 9, MOST_WORD_SIZE = 100 };

struct field *add_field(struct sketch *sketch, enum field_kind kind)
{
    if (sketch->count + 2 > MOST_FIELDS) {
        sketch->is_full = true;
        return sketch->fields;
    }
    struct field *field = &sketch->fields[sketch->count++];
    *field = (struct field){kind, -1, .is_steady = kind == FIELD_SINGLE};
    if (kind != FIELD_LENGTH) {
        add_field(sketch, FIELD_LENGTH);
    }
    return field;
}

void add_gap(struct sketch *sketch, char gap, const struct field *field)
{
    text_format(&sketch->outline, "%c%c", gap, (int)(field - sketch->fields) + 1);
}

bool word_is_whole_number(struct word word, int64_t *number)
{
    size_t sign = word.size > 1 && *word.at == '-', at = sign;
    for (*number = 0;
         at < word.size && is_digit((uint32_t)word.at[at]) && *number < MOST_VALUE / 10; at++) {
        *number = 10 * *number + (word.at[at] - '0');
    }
    *number = sign ? -*number : *number;
    return at == word.size && at > sign && (word.at[sign] != '0' || word.size == 1);
}

void observe_number(struct sketch *sketch, struct field *field, int64_t number)
{
    field->least = field->seen == 0 || number < field->least ? number : field->least;
    field->most = field->seen == 0 || number > field->most ? number : field->most;
    field->is_not_index |= number != sketch->test;
    field->latest = number;
    field->seen++;
    for (const struct field *other = sketch->fields; other < field; other++) {
        if (other->is_steady || other + 2 == field) {
            field->relations[other - sketch->fields] |=
                (number < other->latest   ? WAS_LESS
                 : number > other->latest ? WAS_MORE
                                          : WAS_EQUAL) |
                (number == other->latest - 1 ? WAS_ONE_LESS : WAS_NOT_ONE_LESS);
        }
    }
}

static bool is_word(struct word word, const char *text)
{
    return word.size == strlen(text) && !strncmp(word.at, text, word.size);
}

/* A decimal counts as the whole number beyond it. */
static bool read_decimal(struct word word, int64_t *number, int *places)
{
    const char *point = memchr(word.at, '.', word.size);
    size_t whole = point ? (size_t)(point - word.at) : 0, sign = whole > 1 && *word.at == '-';
    size_t digits = point ? word.size - whole - 1 : 0;
    if (digits == 0 || digits > MOST_PLACES || whole > MOST_PLACES ||
        strspn(point + 1, "0123456789") < digits ||
        !word_is_whole_number((struct word){word.at + sign, whole - sign}, number)) {
        return false;
    }
    *number += strspn(point + 1, "0") < digits;
    *number = sign ? -*number : *number;
    *places = (int)digits > *places ? (int)digits : *places;
    return true;
}

static void remember(struct field *field, struct word word)
{
    size_t i = 0;
    while (i < field->word_count && i < MOST_WORDS &&
           (field->words[i].size != word.size ||
            memcmp(field->words[i].at, word.at, word.size) != 0)) {
        i++;
    }
    if (i == MOST_WORDS || word.size > MOST_WORD_SIZE) {
        field->word_count = MOST_WORDS + 1;
    } else if (i == field->word_count) {
        field->words[field->word_count++] = word;
    }
}

void observe_word(struct sketch *sketch, struct field *field, struct word word, bool is_text)
{
    int64_t number = 0, length = 0;
    field->has_text |= is_text || !(word_is_whole_number(word, &number) ||
                                    read_decimal(word, &number, &field->places));
    field->has_non_boolean |=
        is_text || field->parameter < 0 || !(is_word(word, "true") || is_word(word, "false"));
    for (size_t i = 0; i < word.size; i++, length++) {
        i += is_text && word.at[i] == '\\' && i + 1 < word.size;
        unsigned char byte = (unsigned char)word.at[i];
        field->has_non_ascii |= byte >= 0x80;
        field->tally[byte < 0x80 ? byte : 0]++;
    }
    remember(field, word);
    field[1].is_uneven |= field[1].seen > 0 && field[1].latest != length;
    observe_number(sketch, field, number);
    observe_number(sketch, field + 1, length);
}

/* ---- Guessing ---- */

bool is_range(const struct field *field)
{
    return !field->has_text;
}

static bool has_any_of(const struct field *field, const char *characters)
{
    while (*characters && !field->tally[(int)*characters]) {
        characters++;
    }
    return *characters;
}

/* Random characters would make no "09:30" and no "go left", so such words are only repeated. */
bool is_choice(const struct field *field)
{
    bool has_structure = has_any_of(field, " :,=") ||
                         (has_any_of(field, "0123456789") && has_any_of(field, "+-*/.[{("));
    if (!field->has_text || field->word_count > MOST_WORDS ||
        ((field[1].is_derived || field[1].needs_name) && !field->has_non_ascii)) {
        return false;
    }
    return !field->has_non_boolean || field->has_non_ascii || has_structure ||
           (field->word_count <= 8 && field->seen >= 2 * field->word_count && field->seen >= 4 &&
            !(field->is_in_rows && !field[1].is_uneven && field[1].least > 3));
}

void bound_by_name(struct sketch *sketch, char bound[BOUND_SIZE], struct field *other,
                   const char *more)
{
    snprintf(bound, BOUND_SIZE, "%c%c%s", GAP_FOR_NAME, (int)(other - sketch->fields) + 1, more);
    other->needs_name = true;
}

/* Of the earlier numbers to which the field never stood in the `never` ways, and at times in the
 * `once` ways, the first that no other field has taken for the same purpose, or else the last. */
static struct field *find_related(struct sketch *sketch, const struct field *field, int never,
                                  int once, const struct field *taken)
{
    struct field *found = NULL;
    for (struct field *other = sketch->fields; other < field; other++) {
        int relation = field->relations[other - sketch->fields];
        if (other->is_steady && is_range(other) && other->places == 0 && !other->is_derived &&
            other->most > 1 && !other->counts_tests && !(relation & never) && relation & once) {
            found = !found || found == taken ||
                            (field->kind == FIELD_LENGTH && found->is_count && !other->is_count)
                        ? other
                        : found;
        }
    }
    return found;
}

/* A length that always equals an earlier number is that number, and so is a parameter that repeats
 * a length. */
static bool guess_equality(struct sketch *sketch, struct field *field)
{
    struct field *same = find_related(sketch, field, WAS_LESS | WAS_MORE, WAS_EQUAL, NULL);
    struct field *other =
        same ? same : find_related(sketch, field, WAS_NOT_ONE_LESS, WAS_ONE_LESS, NULL);
    bool is_of_words =
        field->kind == FIELD_LENGTH && field > sketch->fields && field[-1].kind != FIELD_LENGTH;
    bool is_borne_out = field->least < field->most || field->least >= 3;
    if (!other || !is_borne_out ||
        (field->kind != FIELD_LENGTH && (other->kind != FIELD_LENGTH || !same)) ||
        (is_of_words &&
         (!same || (!field[-1].has_text &&
                    (!field[-1].is_in_rows || field->least < 2 || field[-1].least < 0))))) {
        return false;
    }
    bound_by_name(sketch, field->low, other, same ? "" : "-1");
    field->rows = same ? NULL : other;
    other->is_lessened |= !same;
    field->is_derived = other->is_count = true;
    field->needs_name = false;
    if (is_of_words) {
        field[-1].has_text = true;
    }
    return true;
}

static int64_t round_up(int64_t number)
{
    int64_t round = 10;
    while (round < number && round <= MOST_VALUE / 10) {
        round *= 10;
    }
    return round < number ? number : round;
}

static void write_bound(char bound[BOUND_SIZE], int64_t number, int places)
{
    int zeros = 0;
    int64_t rest = llabs(number);
    for (; rest > 0 && rest % 10 == 0; rest /= 10) {
        zeros++;
    }
    if (rest == 1 && zeros > 4 && places == 0) {
        snprintf(bound, BOUND_SIZE, "%s10^%d", number < 0 ? "-" : "", zeros);
    } else {
        snprintf(bound, BOUND_SIZE, "%lld%s%.*s", (long long)number, places ? "." : "", places,
                 "000000000");
    }
}

static void guess_range(struct sketch *sketch, struct field *field)
{
    bool is_size = field->is_count || field->kind == FIELD_LENGTH;
    bool is_symbol = !is_size && field->least >= -1 && field->most <= 9 &&
                     field->seen >= 2 * field->word_count + 2;
    int64_t least = field->least < 1 ? field->least : field->places == 0,
            most = round_up(field->most);
    least += field->is_lessened && field->least > 1;
    if (field->least < -1) {
        most = round_up(-field->least) > most ? round_up(-field->least) : most;
        least = -most;
    }
    bool is_constant =
        field->kind == FIELD_LENGTH && field->least == field->most && field->seen >= 3;
    write_bound(field->low, is_constant ? field->least : least, field->places);
    write_bound(field->high,
                is_symbol || is_constant || (is_size && field->most > 100) ? field->most : most,
                field->places);
    if (is_size || field->places > 0 || field->least < 0 ||
        (field->kind == FIELD_CELL && is_symbol && field->is_in_rows)) {
        return;
    }
    /* The numbers of a row often point at places, as a vertex or a cell's row and column do. */
    const struct field *before =
        field->kind == FIELD_COLUMN && field - 2 >= sketch->fields ? field - 2 : NULL;
    const struct field *taken =
        before && *before->high == GAP_FOR_NAME ? &sketch->fields[before->high[1] - 1] : NULL;
    taken = taken && taken[2].is_count && taken[2].is_in_rows ? taken : NULL;
    int evidence = field->kind == FIELD_COLUMN && field->seen >= 2 ? WAS_LESS | WAS_EQUAL
                   : field->kind == FIELD_CELL ? WAS_EQUAL | (field->least == 0 ? WAS_ONE_LESS : 0)
                                               : 0;
    struct field *limit = find_related(sketch, field, WAS_MORE, evidence, taken);
    bool follows_place = before && before->kind == FIELD_COLUMN && !before->starts_pair &&
                         !field->starts_pair && *before->high == GAP_FOR_NAME;
    if (limit && follows_place && field->most <= 8) {
        write_bound(field->high, field->most, 0); /* a direction, say */
    } else if (limit && (!is_symbol || field->most > 4 || limit->most <= 5)) {
        bool is_from_zero =
            field->least == 0 || (before && before->least == 0 && *before->high == GAP_FOR_NAME);
        is_from_zero = is_from_zero && !(field->relations[limit - sketch->fields] & WAS_EQUAL);
        write_bound(field->low, is_from_zero ? 0 : least, 0);
        bound_by_name(sketch, field->high, limit, is_from_zero ? "-1" : "");
    }
}

void guess_bounds(struct sketch *sketch)
{
    for (struct field *field = sketch->fields; field < sketch->fields + sketch->count; field++) {
        if (field->kind == FIELD_SINGLE && !field->is_not_index && field->most > 2 &&
            !field->is_count) {
            snprintf(field->low, BOUND_SIZE, "index");
            field->is_derived = true;
        } else if (is_range(field) && field->places == 0) {
            guess_equality(sketch, field);
        }
    }
    for (struct field *field = sketch->fields; field < sketch->fields + sketch->count; field++) {
        if (!field->is_derived && is_range(field)) {
            guess_range(sketch, field);
        }
    }
}
