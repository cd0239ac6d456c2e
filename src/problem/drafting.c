#include "problem/drafting.h"

#include <stdlib.h>
#include <string.h>

#include "format/draft.h"

enum { MOST_STUDIED_BYTES = 16 << 20 };

static int by_size(const void *one, const void *other)
{
    const struct test_case *left = *(struct test_case *const *)one,
                           *right = *(struct test_case *const *)other;
    return left->size != right->size ? (left->size > right->size ? 1 : -1)
                                     : strcmp(left->name, right->name);
}

/* How many tests the answer has labels for, such as "#1" or "Case 1:", counting up from 1. */
static int64_t count_labels(const struct test_case *test)
{
    struct text answer = {0};
    case_read_answer(test, &answer);
    int64_t count = 0;
    for (const char *line = text_string(&answer); *line; line = next_line(line)) {
        const char *number = line + (starts_with(line, "Case ") ? strlen("Case ") : 0);
        number += *number == '#';
        count += number > line && *number >= '1' && strtoll(number, NULL, 10) == count + 1;
    }
    text_free(&answer);
    return count;
}

size_t draft_from_cases(struct problem *problem, const char *statement, translator words,
                        struct text *draft)
{
    struct case_list *cases = &problem->cases[FROM_USER];
    const char **inputs = calloc(cases->count, sizeof *inputs);
    struct draft_source source = {inputs, 0, problem->parameters, .statement = statement};
    qsort(cases->items, cases->count, sizeof(struct test_case *), by_size);
    source.tests = count_labels(cases->items[0]);
    for (size_t bytes = 0; inputs && source.count < cases->count && bytes < MOST_STUDIED_BYTES;) {
        struct text input = {0};
        text_add(&input, "");
        case_read_input(cases->items[source.count], false, &input);
        if (input.failed) {
            text_free(&input);
            break;
        }
        bytes += input.size;
        inputs[source.count++] = input.data;
    }
    bool is_drafted = draft_format(&source, words, draft);
    for (size_t i = 0; inputs && i < source.count; i++) {
        free((char *)inputs[i]);
    }
    free(inputs);
    return is_drafted ? source.count : 0;
}

void sample_inputs(const struct format *format, struct case_list *inputs)
{
    enum { MOST_TRIES = 100 };
    uint64_t previous = 0;
    for (int shown = 0, seed = 1; shown < SAMPLE_INPUTS && seed < MOST_TRIES; seed++) {
        struct text input = {0};
        struct choices made = {0};
        bool is_made = format_generate(
            format, &(struct recipe){.seed = (uint64_t)seed, .size = 5 + 5 * shown}, &input, &made);
        uint64_t hash = hash_bytes(0, text_string(&input), input.size);
        if (is_made && (hash != previous || seed > MOST_TRIES / 2)) {
            case_list_add(inputs, (struct test_case){"", .input = text_string(&input)});
            previous = hash;
            shown++;
        }
        text_free(&input);
        choices_free(&made);
    }
}
