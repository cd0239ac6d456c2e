#include "problem/closeness.h"

#include <ctype.h>
#include <string.h>

/* So many pieces are aligned, after those that both begin with. */
enum { ALIGNED = 96, WORD_WEIGHT = 8, SIGN_WEIGHT = 2 };

static bool is_in_word(char byte)
{
    return isalnum((unsigned char)byte) || byte & 0x80;
}

/* Takes a word, or else one byte. */
static struct slice take_piece(struct slice *text)
{
    size_t size = 1;
    while (size < text->size && is_in_word(*text->start) && is_in_word(text->start[size])) {
        size++;
    }
    struct slice piece = {text->start, size};
    *text = (struct slice){text->start + size, text->size - size};
    return piece;
}

static int weight_of(struct slice piece)
{
    return is_in_word(*piece.start) ? WORD_WEIGHT : SIGN_WEIGHT;
}

static bool are_same(struct slice one, struct slice other)
{
    return one.size == other.size && memcmp(one.start, other.start, one.size) == 0;
}

static struct slice without_padding(struct slice word)
{
    while (word.size > 1 && *word.start == '0') {
        word = (struct slice){word.start + 1, word.size - 1};
    }
    return word;
}

/* "Yes" is half of "yes", "05" of "5", and one blank of another. */
static int weigh_match(struct slice one, struct slice other)
{
    if (are_same(one, other)) {
        return weight_of(one);
    }
    bool is_near = (is_white_space(*one.start) && is_white_space(*other.start)) ||
                   words_match(without_padding(one), without_padding(other),
                               (struct leeway){.any_case = true});
    return is_near ? weight_of(one) / 2 : 0;
}

/* Returns how many it has put into `pieces`, and adds the weight of all. */
static int take_rest(struct slice text, struct slice pieces[ALIGNED], int64_t *weight)
{
    int count = 0;
    while (text.size > 0) {
        struct slice piece = take_piece(&text);
        *weight += weight_of(piece);
        if (count < ALIGNED) {
            pieces[count++] = piece;
        }
    }
    return count;
}

/* The weight of their heaviest common subsequence. */
static int align(const struct slice *ones, int one_count, const struct slice *others,
                 int other_count)
{
    int row[ALIGNED + 1] = {0};
    for (int i = 0; i < one_count; i++) {
        for (int j = 1, diagonal = 0; j <= other_count; j++) {
            int matched = diagonal + weigh_match(ones[i], others[j - 1]);
            diagonal = row[j];
            row[j] = row[j] > row[j - 1] ? row[j] : row[j - 1];
            row[j] = row[j] > matched ? row[j] : matched;
        }
    }
    return row[other_count];
}

int closeness_of(struct slice output, struct slice answer)
{
    int64_t shared = 0;
    output = trimmed_end(output);
    answer = trimmed_end(answer);
    for (struct slice one = output, other = answer; one.size > 0 && other.size > 0;) {
        struct slice piece = take_piece(&one);
        if (!are_same(piece, take_piece(&other))) {
            break;
        }
        shared += weight_of(piece);
        output = one;
        answer = other;
    }
    struct slice ones[ALIGNED], others[ALIGNED];
    int64_t whole = 2 * shared;
    int one_count = take_rest(output, ones, &whole);
    int other_count = take_rest(answer, others, &whole);
    shared += align(ones, one_count, others, other_count);
    return whole > 0 ? (int)(200 * shared / whole) : 100;
}
