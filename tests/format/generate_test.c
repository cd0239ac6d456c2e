#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "format/formats.h"

struct made {
    struct text input;
    struct choices choices;
    bool is_made;
};

static struct made make(const struct format *format, struct recipe recipe)
{
    struct made made = {0};
    made.is_made = format_generate(format, &recipe, &made.input, &made.choices);
    if (made.is_made) {
        assert_true(format_validate(format, text_string(&made.input), NULL, NULL));
        for (size_t i = 0; i < made.choices.count; i++) {
            assert_true(made.choices.items[i].value <= made.choices.items[i].most);
        }
    }
    return made;
}

static void made_free(struct made *made)
{
    text_free(&made->input);
    choices_free(&made->choices);
}

static void assert_makes(const struct format *format, struct recipe recipe, const char *input)
{
    struct made made = make(format, recipe);
    assert_true(made.is_made);
    assert_string_equal(text_string(&made.input), input);
    made_free(&made);
}

/* Cuts a stretch out, zeroes one, sets one choice to anything, or ends the list early. */
static struct choices mutate(const struct choices *choices, struct random *random)
{
    struct choices mutated = {0};
    int kind = random_between(random, 0, 3);
    size_t first = (size_t)random_between(random, 0, (int)choices->count);
    size_t end =
        kind == 3 ? choices->count : first + (size_t)random_between(random, 1, kind == 2 ? 1 : 20);
    for (size_t i = 0; i < choices->count; i++) {
        uint64_t any = random_next(random) >> 1;
        any >>= random_between(random, 0, 63);
        if (i < first || i >= end) {
            choices_add(&mutated, choices->items[i]);
        } else if (kind == 1 || kind == 2) {
            choices_add(&mutated, (struct choice){kind == 1 ? 0 : any, 0});
        }
    }
    return mutated;
}

static void check_properties(const char *text, bool is_constructive)
{
    struct format *format = must_read_format(text);
    struct random random = {1};
    int failures = 0;
    for (int size = 0; size <= EXTREME_SIZE; size++) {
        struct recipe recipe = {.seed = random_next(&random), .size = size};
        struct made made = make(format, recipe);
        failures += !made.is_made;
        if (made.is_made) {
            assert_makes(format, recipe, text_string(&made.input));
            bool is_whole = made.choices.count < MOST_CHOICES;
            assert_makes(
                format,
                (struct recipe){made.choices, is_whole ? 0 : recipe.seed, is_whole ? 0 : size},
                text_string(&made.input));
        }
        for (int round = 0; round < 4; round++) {
            recipe.given = mutate(&made.choices, &random);
            made_free(&made);
            made = make(format, recipe);
            failures += is_constructive && !made.is_made;
            choices_free(&recipe.given);
        }
        made_free(&made);
    }
    if (failures > (is_constructive ? 0 : 2)) {
        fail_msg("%d failures of %s", failures, text);
    }
    format_free(format);
}

static void inputs_are_legal_and_come_again(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(constructive_formats); i++) {
        check_properties(constructive_formats[i], true);
    }
    for (size_t i = 0; i < COUNT_OF(searching_formats); i++) {
        check_properties(searching_formats[i], false);
    }
}

static void an_input_longer_than_its_record_comes_again(void **state)
{
    (void)state;
    struct format *format =
        must_read_format("N=1..9 M=0..N-5\n6000 lines: distinct 4 chars \"a-z\"\n");
    for (uint64_t seed = 0; seed < 5; seed++) {
        struct made made = make(format, (struct recipe){.seed = seed, .size = 10});
        assert_int_equal(made.choices.count, MOST_CHOICES);
        assert_makes(format, (struct recipe){made.choices, seed, 10}, text_string(&made.input));
        made_free(&made);
    }
    format_free(format);
}

static void choices_mean_what_a_shrinker_expects(void **state)
{
    (void)state;
    static const struct {
        const char *format;
        uint64_t choices[10];
        const char *input;
    } cases[] = {
        {"3..9 -9..-2 -5..5 \"b\"|\"a\" 0.5..1.0", {0}, "3 -2 0 b 0.5\n"},
        {"7 of -2..4", {0, 1, 2, 3, 4, 5, 99}, "0 1 -1 2 -2 3 4\n"},
        {"N=1..9\nN of 0..9", {2, 7, 8, 9}, "3\n7 8 9\n"},
        {"N=1..9\nN of 0..9", {1, 7, 9}, "2\n7 9\n"},
        {"4 of distinct 1..4", {0}, "1 2 3 4\n"},
        {"4 of distinct 1..4", {3, 0, 3, 2}, "4 1 2 3\n"},
        {"3 of sorted 0..9", {5, 2, 7}, "5 5 7\n"},
        {"a=1..9 b=1..9 where a != b", {0}, "1 2\n"},
        {"a=0..10^9 b=0..10^9 where a < b", {500, 3}, "500 501\n"},
        {"3 lines: tree 1..4", {0}, "1 2\n1 3\n1 4\n"},
        {"2 lines: 2 of 0..1 with 1 of 9", {0}, "0 0\n0 9\n"},
        {"2 lines: \"pop\" or \"push\" 0..9", {0, 0, 1, 7}, "pop\npush 7\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct format *format = must_read_format(cases[i].format);
        struct recipe recipe = {.size = 50};
        for (size_t k = 0; k < COUNT_OF(cases[i].choices); k++) {
            choices_add(&recipe.given, (struct choice){cases[i].choices[k], 0});
        }
        assert_makes(format, recipe, cases[i].input);
        choices_free(&recipe.given);
        format_free(format);
    }
}

static void size_steers_counts_by_equal_factors(void **state)
{
    (void)state;
    static const struct {
        int size;
        long long least, most; /* of the largest in many inputs */
    } cases[] = {{0, 1, 1}, {25, 7, 14}, {50, 70, 140}, {75, 700, 1400}, {FULL_SIZE, 10000, 10000}};
    struct format *format = must_read_format("N=1..10000\nN chars \"a\"");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        long long largest = 0;
        for (uint64_t seed = 0; seed < 20; seed++) {
            struct made made = make(format, (struct recipe){.seed = seed, .size = cases[i].size});
            long long count = strtoll(text_string(&made.input), NULL, 10);
            assert_true(cases[i].size < FULL_SIZE || count == 10000);
            largest = count > largest ? count : largest;
            made_free(&made);
        }
        assert_in_range(largest, cases[i].least, cases[i].most);
    }
    format_free(format);
}

/* Uniform draws would give none of these. */
static void small_inputs_come_in_many_styles(void **state)
{
    (void)state;
    struct format *format = must_read_format("8 of 0..10^9");
    int all_small = 0, all_equal = 0, rising = 0, at_most = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        struct made made = make(format, (struct recipe){.seed = seed, .size = 10});
        const struct choice *values = made.choices.items;
        bool is_small = true, is_equal = true, is_rising = true, has_most = false;
        for (int i = 0; i < 8; i++) {
            is_small &= values[i].value <= 20;
            is_equal &= values[i].value == values[0].value;
            is_rising &= i == 0 || values[i].value >= values[i - 1].value;
            has_most |= values[i].value == values[i].most;
        }
        all_small += is_small;
        all_equal += is_equal;
        rising += is_rising && !is_equal;
        at_most += has_most;
        made_free(&made);
    }
    assert_in_range(all_small, 500, 850);
    assert_in_range(all_equal, 20, 150);
    assert_in_range(rising, 20, 150);
    assert_in_range(at_most, 20, 150);
    format_free(format);
}

static void weights_are_followed(void **state)
{
    (void)state;
    struct format *format = must_read_format("5000 chars \".\"@9|\"#\"");
    struct made made = make(format, (struct recipe){.seed = 1});
    int walls = 0;
    for (const char *at = text_string(&made.input); (at = strchr(at, '#')); at++) {
        walls++;
    }
    assert_in_range(walls, 350, 650);
    made_free(&made);
    format_free(format);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(inputs_are_legal_and_come_again),
        cmocka_unit_test(an_input_longer_than_its_record_comes_again),
        cmocka_unit_test(choices_mean_what_a_shrinker_expects),
        cmocka_unit_test(size_steers_counts_by_equal_factors),
        cmocka_unit_test(small_inputs_come_in_many_styles),
        cmocka_unit_test(weights_are_followed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
