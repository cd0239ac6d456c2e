/* Examples that are inputs and outputs under headings. */
#include <stdlib.h>
#include <string.h>

#include "format/typed.h"
#include "problem/examples_paste.h"

/* What the words of a heading say. A line with any other word is no heading. */
enum { INPUT = 1, OUTPUT = 2, SAMPLE = 4, OTHER = 8, BUTTON = 16, NUMBER = 32 };

static const struct {
    const char *word;
    int meaning;
} vocabulary[] = {
    {"입출력", SAMPLE},     {"입력", INPUT},          {"출력", OUTPUT},      {"예제", SAMPLE},
    {"예시", SAMPLE},       {"예", SAMPLE},           {"샘플", SAMPLE},      {"번", NUMBER},
    {"복사", BUTTON},       {"하기", BUTTON},         {"다운로드", BUTTON},  {"설명", OTHER},
    {"힌트", OTHER},        {"노트", OTHER},          {"출처", OTHER},       {"제한", OTHER},
    {"제약", OTHER},        {"사항", OTHER},          {"조건", OTHER},       {"형식", OTHER},
    {"문제", OTHER},        {"알고리즘 분류", OTHER}, {"서브태스크", OTHER}, {"input.txt", BUTTON},
    {"output.txt", BUTTON}, {"input", INPUT},         {"output", OUTPUT},    {"samples", SAMPLE},
    {"sample", SAMPLE},     {"examples", SAMPLE},     {"example", SAMPLE},   {"expected", SAMPLE},
    {"for", NUMBER},        {"the", NUMBER},          {"copy", BUTTON},      {"download", BUTTON},
    {"explanation", OTHER}, {"notes", OTHER},         {"note", OTHER},       {"hints", OTHER},
    {"hint", OTHER},        {"constraints", OTHER},   {"format", OTHER},     {"source", OTHER},
};

/* Its lines are from `start` to `end`. */
struct section {
    const char *heading, *start, *end;
    int meaning;
};

struct sections {
    struct section *items;
    size_t count;
};

static const char *line_end(const char *line)
{
    return line + strcspn(line, "\n");
}

static bool has_word_at(const char *at, const char *word)
{
    for (; *word && (is_letter((uint32_t)*at) ? *at | 0x20 : *at) == *word; at++) {
        word++;
    }
    return !*word;
}

static bool has_word(const char *from, const char *to, const char *word)
{
    while (from < to && !has_word_at(from, word)) {
        from++;
    }
    return from < to;
}

static int meaning_of(const char *line)
{
    int meaning = 0;
    while (*line != '\n') {
        size_t i = 0;
        while (i < COUNT_OF(vocabulary) && !has_word_at(line, vocabulary[i].word)) {
            i++;
        }
        uint32_t code = i < COUNT_OF(vocabulary) ? 0 : plain_character(&line);
        if (!code) {
            meaning |= vocabulary[i].meaning;
            line += strlen(vocabulary[i].word);
        } else if (code >= 0x80 ? code < 0x2460 || code > 0x3011
                                : !strchr("0123456789 #*_=-:.[]<>()", (int)code)) {
            return 0;
        }
    }
    if (meaning & BUTTON && !(meaning & (INPUT | OUTPUT))) {
        return BUTTON;
    }
    meaning &= ~(BUTTON | NUMBER);
    /* As in "Output for Sample Input". */
    return meaning & OTHER                        ? OTHER
           : meaning & OUTPUT && meaning & SAMPLE ? OUTPUT | SAMPLE
                                                  : meaning;
}

static bool is_side(int meaning)
{
    return !(meaning & INPUT) != !(meaning & OUTPUT);
}

/* An example may have a word such as "output" or "note" for a line of its own. */
static bool ends_section(const struct section *section, const char *line, int meaning)
{
    bool is_plain_word = *line >= 'a' && *line <= 'z';
    if (!meaning || meaning == BUTTON) {
        return false;
    }
    if (!is_side(section->meaning) || (is_side(meaning) && meaning & SAMPLE)) {
        return true;
    }
    if (section->meaning & SAMPLE) {
        return !is_plain_word &&
               (section->meaning & OUTPUT || meaning & OUTPUT || has_hangul(line, line_end(line)));
    }
    return is_side(meaning) || !is_plain_word;
}

static bool split(const char *text, struct sections *sections)
{
    struct section section = {text, text, text, OTHER};
    for (const char *line = text;; line = next_line(line)) {
        int meaning = *line ? meaning_of(line) : 0;
        if (!*line || ends_section(&section, line, meaning)) {
            struct section *items = array_grow(sections->items, sections->count, sizeof section);
            if (!items) {
                return false;
            }
            section.end = line;
            sections->items = items;
            items[sections->count++] = section;
            section = (struct section){line, next_line(line), line, meaning};
        }
        if (!*line) {
            return true;
        }
    }
}

/* Where a line's data ends, which is before a comment such as SWEA's. */
static const char *data_end(const char *line)
{
    const char *end = line_end(line);
    for (const char *at = line; at + 1 < end; at++) {
        if (at[0] == '/' && at[1] == '/' && (at == line || is_white_space(at[-1]))) {
            bool has_words =
                at[2] == ' ' && (is_letter((uint32_t)at[3]) || is_digit((uint32_t)at[3]));
            bool follows_numbers = at > line && line + strspn(line, "0123456789- \t") == at;
            has_words |= follows_numbers && is_letter((uint32_t)at[2]);
            end =
                (has_words && (follows_numbers || end - at > 5)) || has_hangul(at, end) ? at : end;
            break;
        }
    }
    while (end > line && is_white_space(end[-1])) {
        end--;
    }
    return end;
}

static bool is_sentence(const char *line)
{
    static const char *const telling[] = {"다.",  "요.",  "주어", "출력",  "입력",
                                          "첫째", "the ", "line", "print", "integer"};
    const char *end = data_end(line);
    int spaces = 0;
    for (const char *at = line; at < end; at++) {
        spaces += *at == ' ';
    }
    bool may_be =
        has_hangul(line, end) ? spaces >= 1 : spaces >= 2 && (end[-1] == '.' || end[-1] == ':');
    for (size_t i = 0; may_be && i < COUNT_OF(telling); i++) {
        if (has_word(line, end, telling[i])) {
            return true;
        }
    }
    return false;
}

static bool is_prose(const struct section *section)
{
    const char *line = section->start;
    while (line < section->end && (*line == '\n' || starts_with(line, "```"))) {
        line = next_line(line);
    }
    return line < section->end &&
           (is_sentence(line) || (has_hangul(line, data_end(line)) && data_end(line) - line > 24));
}

/* A statement's own description of the input has the same plain heading as an example may. */
static void drop_descriptions(struct sections *sections)
{
    bool is_under_sample = false;
    for (size_t i = 0; i < sections->count; i++) {
        struct section *section = &sections->items[i], *next = section + (i + 1 < sections->count);
        is_under_sample |= section->meaning == SAMPLE;
        if (section->meaning == INPUT && next->meaning == OUTPUT) {
            if (is_under_sample ? is_prose(section) && is_prose(next)
                                : is_prose(section) || is_prose(next)) {
                section->meaning = next->meaning = OTHER;
            }
            i++;
        } else if (is_side(section->meaning) && !(section->meaning & SAMPLE) &&
                   (is_prose(section) || section->start == section->end)) {
            section->meaning = OTHER;
        }
    }
}

/* Leaves out buttons, fences and empty lines round the data, and an explanation after it. */
static void trim(struct section *section)
{
    const char *line = section->start;
    while (line < section->end && (*line == '\n' || meaning_of(line) == BUTTON)) {
        line = next_line(line);
    }
    bool is_fenced = line < section->end && starts_with(line, "```"), follows_gap = false;
    const char *limit = section->end;
    section->start = section->end = line = is_fenced ? next_line(line) : line;
    bool is_korean = has_hangul(line, data_end(line)), is_text = line < limit && is_sentence(line);
    for (; line < limit && !starts_with(line, "```"); line = next_line(line)) {
        bool explains = section->meaning & OUTPUT && !is_fenced && !is_text &&
                        ((!is_korean && has_hangul(line, data_end(line)) &&
                          (follows_gap || is_sentence(line))) ||
                         ((follows_gap || has_hangul(line, line_end(line))) && is_sentence(line)));
        if (explains || (meaning_of(line) == BUTTON && (has_hangul(line, line_end(line)) ||
                                                        has_word(line, line_end(line), ".txt")))) {
            break;
        }
        follows_gap = *line == '\n';
        section->end = follows_gap ? section->end : next_line(line);
    }
}

/* Whether a line of dots is a board's row: one like it is beside it, or its size was just given. */
static bool is_row(const struct section *section, const char *previous, const char *line)
{
    size_t width = strspn(line, ".");
    const char *beside[] = {previous, next_line(line) < section->end ? next_line(line) : NULL};
    for (size_t i = 0; i < COUNT_OF(beside) && line[width] == '\n'; i++) {
        if (beside[i] && strcspn(beside[i], " \n") == width && beside[i][width] == '\n' &&
            strspn(beside[i], "0123456789") < width) {
            return true;
        }
    }
    if (previous && line[1] == ' ') {
        return line_end(previous) - previous == line_end(line) - line &&
               !is_digit((uint32_t)*previous);
    }
    char *rest = NULL;
    unsigned long one = previous ? strtoul(previous, &rest, 10) : 0,
                  other = rest && *rest == ' ' ? strtoul(rest, NULL, 10) : 0;
    return (one == width && (other == 1 || section->meaning & SAMPLE)) ||
           (one == 1 && other == width);
}

static bool is_cut_at(const struct section *section, const char *previous, const char *line)
{
    const char *end = data_end(line);
    if (has_word(line, line_end(line), "생략") || has_word(line, line_end(line), "중략") ||
        has_word(end, line_end(line), "나머지")) {
        return true;
    }
    if (is_ellipsis(line, end)) {
        const char *next = next_line(line);
        bool has_twin = next < section->end && line_end(next) - next == end - line &&
                        *line == '.' && !is_digit((uint32_t)*next);
        return !has_twin && !is_row(section, previous, line);
    }
    /* Dots that go on from a number, as in 1 2 3 ... */
    for (const char *at = line + 1; at < end; at++) {
        const char *dots = at + (*at == ' '), *after = dots;
        if (is_digit((uint32_t)at[-1]) && !is_digit((uint32_t)*dots) &&
            (dots > at || (unsigned char)*at > 0x7f || memchr(line, ' ', (size_t)(at - line)))) {
            after += strcspn(dots, " 0123456789\n");
            if (after - dots > 2 && is_ellipsis(dots, after)) {
                return true;
            }
        }
    }
    return false;
}

/* Returns the line at which it is cut short, or NULL. */
static const char *copy_data(const struct section *section, struct text *out)
{
    const char *previous = NULL;
    size_t size = 0;
    for (const char *line = section->start; line < section->end; line = next_line(line)) {
        const char *end = data_end(line);
        if (is_cut_at(section, previous, line)) {
            return line;
        }
        if (end > line || *line == '\n') {
            text_add_bytes(out, line, (size_t)(end - line));
            text_add(out, "\n");
            size = end > line ? out->size : size;
            previous = line;
        }
    }
    if (out->data) {
        out->data[out->size = size] = '\0';
    }
    return NULL;
}

static bool add_pair(struct paste *paste, const struct section *input, const struct section *output)
{
    struct text given = {0}, answer = {0};
    const char *cut = copy_data(input, &given);
    cut = cut ? cut : copy_data(output, &answer);
    bool is_sound = true;
    if (cut) {
        paste_leave_out(paste, cut);
    } else if (answer.size == 0 && paste->count == 0 && !output->end[strspn(output->end, "\n")]) {
        is_sound =
            paste_refuse(paste, output->heading,
                         N_("Nothing is under this heading. Paste the example's output there."));
    } else {
        is_sound = paste_add(paste, &given, &answer);
    }
    text_free(&given);
    text_free(&answer);
    return is_sound;
}

/* The first section from this place on that is this side of an example; or the count. */
static size_t find_side(const struct sections *sections, size_t from, int side)
{
    while (from < sections->count && (sections->items[from].meaning & (INPUT | OUTPUT)) != side) {
        from++;
    }
    return from;
}

/* The number in a heading, or 0. */
static long number_of(const struct section *section)
{
    const char *digits = section->heading + strcspn(section->heading, "0123456789\n");
    return *digits == '\n' ? 0 : strtol(digits, NULL, 10);
}

static bool add_pairs(struct paste *paste, const struct sections *sections)
{
    for (size_t in = 0, out = 0;; in++, out++) {
        in = find_side(sections, in, INPUT);
        out = find_side(sections, out, OUTPUT);
        if (in == sections->count && out == sections->count) {
            return true;
        }
        const struct section *input = &sections->items[in], *output = &sections->items[out];
        if (out < in) {
            return paste_refuse(paste, output->heading, N_("This output has no input before it."));
        }
        if (out == sections->count ||
            (number_of(input) && number_of(output) && number_of(input) != number_of(output))) {
            return paste_refuse(paste, input->heading, N_("This input has no output after it."));
        }
        if (!add_pair(paste, input, output)) {
            return false;
        }
    }
}

bool read_sections(struct paste *paste)
{
    struct sections sections = {0};
    paste->trouble->failed |= !split(paste->text, &sections);
    drop_descriptions(&sections);
    for (size_t i = 0; i < sections.count; i++) {
        struct section *section = &sections.items[i];
        const char *end = section->end;
        if (is_side(section->meaning)) {
            trim(section);
        }
        const char *from = is_side(section->meaning) ? section->end : section->heading;
        text_add_bytes(&paste->examples->rest, from, (size_t)(end - from));
    }
    bool is_sound = !paste->trouble->failed && add_pairs(paste, &sections);
    free(sections.items);
    return is_sound;
}
