#include "problem/compare.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct slice trimmed_end(struct slice slice)
{
    while (slice.size > 0 && is_white_space(slice.start[slice.size - 1])) {
        slice.size--;
    }
    return slice;
}

struct slice trimmed(struct slice slice)
{
    for (slice = trimmed_end(slice); slice.size > 0 && is_white_space(*slice.start); slice.size--) {
        slice.start++;
    }
    return slice;
}

bool take_line(struct slice *lines, struct slice *line)
{
    const char *end = memchr(lines->start, '\n', lines->size);
    size_t size = end ? (size_t)(end + 1 - lines->start) : lines->size;
    *line = trimmed_end((struct slice){lines->start, size});
    *lines = (struct slice){lines->start + size, lines->size - size};
    return size > 0;
}

bool slice_is(struct slice slice, const char *string)
{
    return slice.size == strlen(string) && memcmp(slice.start, string, slice.size) == 0;
}

size_t shared_start(struct slice one, struct slice other)
{
    size_t count = 0;
    while (count < one.size && count < other.size && one.start[count] == other.start[count]) {
        count++;
    }
    return count;
}

static struct slice take_word(struct slice *words)
{
    *words = trimmed(*words);
    struct slice word = {words->start, 0};
    while (word.size < words->size && !is_white_space(word.start[word.size])) {
        word.size++;
    }
    *words = (struct slice){words->start + word.size, words->size - word.size};
    return word;
}

static bool match_in_any_case(struct slice given, struct slice wanted)
{
    size_t at = 0;
    while (at < given.size && at < wanted.size &&
           tolower((unsigned char)given.start[at]) == tolower((unsigned char)wanted.start[at])) {
        at++;
    }
    return at == given.size && at == wanted.size;
}

bool read_decimal(struct slice word, double *number)
{
    char digits[512];
    char *end;
    if (word.size == 0 || word.size >= sizeof digits) {
        return false;
    }
    memcpy(digits, word.start, word.size);
    digits[word.size] = '\0';
    *number = strtod(digits, &end);
    return !*end && strspn(digits, "+-.0123456789eE") == word.size && isfinite(*number);
}

bool words_match(struct slice given, struct slice wanted, struct leeway leeway)
{
    if ((given.size == wanted.size && memcmp(given.start, wanted.start, given.size) == 0) ||
        (leeway.any_case && match_in_any_case(given, wanted))) {
        return true;
    }
    double got;
    double right;
    if (leeway.absolute + leeway.relative == 0 || !read_decimal(given, &got) ||
        !read_decimal(wanted, &right)) {
        return false;
    }
    /* An error of exactly the tolerance is allowed, however the subtraction is rounded. */
    double error = fabs(got - right) - 2 * DBL_EPSILON * fabs(right);
    return error <= leeway.absolute || error <= leeway.relative * fabs(right);
}

/* The first word of the output that does not match, which is empty at its end; or NULL. */
static const char *find_mismatch(struct slice output, struct slice answer, struct leeway leeway)
{
    for (;;) {
        struct slice given = take_word(&output);
        struct slice wanted = take_word(&answer);
        if (!words_match(given, wanted, leeway)) {
            return given.start;
        }
        if (given.size == 0) {
            return NULL;
        }
    }
}

static struct comparison difference_at(struct slice output, const char *place)
{
    struct comparison found = {DIFFERENT, 1, 0};
    for (const char *at = output.start; at < place; at++) {
        found.line += *at == '\n';
        found.offset = *at == '\n' ? 0 : found.offset + 1;
    }
    return found;
}

struct comparison compare_output(struct slice output, struct slice answer, struct leeway leeway)
{
    bool is_exact = !leeway.any_case && leeway.absolute + leeway.relative == 0;
    const char *mismatch = leeway.any_layout ? find_mismatch(output, answer, leeway) : NULL;
    if (leeway.any_layout && !mismatch) {
        return (struct comparison){SAME, 0, 0};
    }
    /* Where the output stops short, its lines tell the place better. */
    if (mismatch && mismatch < output.start + trimmed_end(output).size) {
        return difference_at(output, mismatch);
    }
    struct slice rests[] = {trimmed_end(output), trimmed_end(answer)};
    for (size_t line = 1; rests[0].size + rests[1].size > 0; line++) {
        struct slice given;
        struct slice wanted;
        bool has_both = take_line(&rests[0], &given);
        has_both &= take_line(&rests[1], &wanted);
        size_t offset = shared_start(given, wanted);
        bool differs = offset < given.size || offset < wanted.size;
        if (differs && !is_exact) {
            const char *word = find_mismatch(given, wanted, leeway);
            differs = word != NULL;
            offset = word ? (size_t)(word - given.start) : 0;
        }
        if (!has_both || differs) {
            return (struct comparison){
                find_mismatch(output, answer, leeway) ? DIFFERENT : OTHER_LAYOUT, line, offset};
        }
    }
    return (struct comparison){SAME, 0, 0};
}
