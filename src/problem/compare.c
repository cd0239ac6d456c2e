#include "problem/compare.h"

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

static size_t count_shared(struct slice one, struct slice other)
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

static bool have_same_words(struct slice output, struct slice answer)
{
    for (;;) {
        struct slice given = take_word(&output);
        struct slice wanted = take_word(&answer);
        if (given.size == 0 || given.size != wanted.size ||
            count_shared(given, wanted) < given.size) {
            return given.size + wanted.size == 0;
        }
    }
}

struct comparison compare_output(struct slice output, struct slice answer)
{
    struct slice rests[] = {trimmed_end(output), trimmed_end(answer)};
    for (size_t line = 1; rests[0].size + rests[1].size > 0; line++) {
        struct slice given;
        struct slice wanted;
        bool has_both = take_line(&rests[0], &given);
        has_both &= take_line(&rests[1], &wanted);
        size_t shared = count_shared(given, wanted);
        if (!has_both || shared < given.size || shared < wanted.size) {
            return (struct comparison){have_same_words(output, answer) ? OTHER_LAYOUT : DIFFERENT,
                                       line, shared};
        }
    }
    return (struct comparison){SAME, 0, 0};
}
