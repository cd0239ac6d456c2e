/* Whole checks of problems whose programs are only C functions. Whatever the seed, a solution is
 * given legal inputs alone, and its counterexample is small. */
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>

#include "check/checker.h"
#include "languages/languages.h"

/* ---- A strict reader ---- */

struct reader {
    const char *at;
    bool is_legal, is_faulty; /* the second: the solution goes wrong on this input */
};

static int take(struct reader *in, int least, int most, char after)
{
    char *end;
    long value = strtol(in->at, &end, 10);
    in->is_legal &= end > in->at && !is_white_space(*in->at) && *end == after && value >= least &&
                    value <= most;
    in->at = in->is_legal ? end + 1 : in->at;
    return in->is_legal ? (int)value : least;
}

static char ending(int place, int count)
{
    return place + 1 < count ? ' ' : '\n';
}

static void add_numbers(struct random *random, int count, int most, struct text *out)
{
    for (int i = 0; i < count; i++) {
        text_format(out, "%d%c", random_between(random, 1, most), ending(i, count));
    }
}

/* ---- The problems ---- */

static void make_list(struct random *random, struct text *out)
{
    int count = random_between(random, 40, 200);
    text_format(out, "%d\n", count);
    add_numbers(random, count, 1000, out);
}

/* Two equal numbers that are not neighbours. */
static void read_list(struct reader *in)
{
    int numbers[200];
    for (int i = 0, count = take(in, 1, 200, '\n'); i < count; i++) {
        numbers[i] = take(in, 1, 1000, ending(i, count));
        for (int j = 0; j + 1 < i; j++) {
            in->is_faulty |= numbers[j] == numbers[i];
        }
    }
}

static void make_tests(struct random *random, struct text *out)
{
    int tests = random_between(random, 5, 9);
    for (text_format(out, "%d\n", tests); tests > 0; tests--) {
        int count = random_between(random, 5, 20);
        text_format(out, "%d\n", count);
        add_numbers(random, count, 99, out);
    }
}

/* A test that is shorter than the one before. */
static void read_tests(struct reader *in)
{
    for (int tests = take(in, 1, 9, '\n'), before = 0; tests > 0; tests--) {
        int count = take(in, 1, 20, '\n');
        for (int i = 0; i < count; i++) {
            take(in, 1, 99, ending(i, count));
        }
        in->is_faulty |= count < before;
        before = count;
    }
}

static void make_grid(struct random *random, struct text *out)
{
    int rows = random_between(random, 12, 20);
    int columns = random_between(random, 12, 20);
    text_format(out, "%d %d\n", rows, columns);
    for (int i = 0; i < rows * columns; i++) {
        text_format(out, "%c%s", random_chance(random, 30) ? '#' : '.',
                    (i + 1) % columns ? "" : "\n");
    }
}

/* A wall with one below it and one to its right. */
static void read_grid(struct reader *in)
{
    int rows = take(in, 1, 20, ' ');
    size_t columns = (size_t)take(in, 1, 20, '\n');
    for (int row = 0; row < rows && in->is_legal; row++) {
        in->is_legal = strspn(in->at, ".#") == columns && in->at[columns] == '\n';
        for (size_t i = 0; in->is_legal && row > 0 && i < columns; i++) {
            in->is_faulty |= in->at[i] == '#' && starts_with(in->at + i - columns - 1, "##");
        }
        in->at += in->is_legal ? columns + 1 : 0;
    }
}

static void make_square(struct random *random, struct text *out)
{
    int side = random_between(random, 8, 12);
    text_format(out, "%d\n", side);
    for (int row = 0; row < side; row++) {
        add_numbers(random, side, 50, out);
    }
}

/* A 37 off the diagonal. */
static void read_square(struct reader *in)
{
    for (int i = 0, side = take(in, 1, 12, '\n'); i < side * side; i++) {
        in->is_faulty |= take(in, 1, 50, ending(i % side, side)) == 37 && i % side != i / side;
    }
}

static void make_tree(struct random *random, struct text *out)
{
    int count = random_between(random, 30, 60);
    text_format(out, "%d\n", count);
    for (int vertex = count; vertex > 1; vertex--) {
        text_format(out, "%d %d\n", vertex, random_between(random, 1, vertex - 1));
    }
}

/* A vertex of three edges or more. */
static void read_tree(struct reader *in)
{
    int parts[61] = {0};
    int degrees[61] = {0};
    for (int i = 1, count = take(in, 2, 60, '\n'); i < count && in->is_legal; i++) {
        int ends[2];
        for (int end = 0; end < 2; end++) {
            ends[end] = take(in, 1, count, ending(end, 2));
            in->is_faulty |= ++degrees[ends[end]] >= 3;
            while (parts[ends[end]]) {
                ends[end] = parts[ends[end]];
            }
        }
        in->is_legal &= ends[0] != ends[1];
        parts[ends[0]] = ends[1];
    }
}

static void make_graph(struct random *random, struct text *out)
{
    int count = random_between(random, 30, 50);
    int edges = random_between(random, 40, 80);
    for (text_format(out, "%d %d\n", count, edges); edges > 0; edges--) {
        int from = random_between(random, 1, count - 1);
        int to = random_between(random, from + 1, count);
        text_format(out, "%d %d %d\n", from, to, random_between(random, 100, 999));
    }
}

/* Two edges that leave one vertex. */
static void read_graph(struct reader *in)
{
    bool is_left[51] = {false};
    int count = take(in, 2, 50, ' ');
    for (int edges = take(in, 1, 80, '\n'); edges > 0; edges--) {
        int from = take(in, 1, count - 1, ' ');
        take(in, from + 1, count, ' ');
        take(in, 1, 999, '\n');
        in->is_faulty |= is_left[from];
        is_left[from] = true;
    }
}

static void make_permutation(struct random *random, struct text *out)
{
    int count = random_between(random, 30, 60);
    int order[60] = {0};
    for (int i = 0; i < count; i++) {
        int other = random_between(random, 0, i);
        order[i] = order[other];
        order[other] = i + 1;
    }
    text_format(out, "%d\n", count);
    for (int i = 0; i < count; i++) {
        text_format(out, "%d%c", order[i], ending(i, count));
    }
}

/* Three that fall in a row. */
static void read_permutation(struct reader *in)
{
    bool is_used[61] = {false};
    for (int i = 0, count = take(in, 1, 60, '\n'), before = 0, falls = 0; i < count; i++) {
        int value = take(in, 1, count, ending(i, count));
        in->is_legal &= !is_used[value];
        is_used[value] = true;
        falls = value < before ? falls + 1 : 0;
        in->is_faulty |= falls == 2;
        before = value;
    }
}

static void make_queries(struct random *random, struct text *out)
{
    int count = random_between(random, 40, 90);
    int queries = random_between(random, 20, 30);
    text_format(out, "%d %d\n", count, queries);
    add_numbers(random, count, 500, out);
    for (; queries > 0; queries--) {
        int from = random_between(random, 1, count);
        text_format(out, "%d %d\n", from, random_between(random, from, count));
    }
}

/* A range whose first number is greater than its last. */
static void read_queries(struct reader *in)
{
    int numbers[91];
    int count = take(in, 1, 90, ' ');
    int queries = take(in, 1, 30, '\n');
    for (int i = 0; i < count; i++) {
        numbers[i + 1] = take(in, 1, 500, ending(i, count));
    }
    for (; queries > 0; queries--) {
        int from = take(in, 1, count, ' ');
        in->is_faulty |= numbers[from] > numbers[take(in, from, count, '\n')];
    }
}

static void make_until_zero(struct random *random, struct text *out)
{
    for (int lines = random_between(random, 20, 40); lines > 0; lines--) {
        add_numbers(random, 2, 9999, out);
    }
    text_add(out, "0 0\n");
}

/* A pair whose sum is over 100. */
static void read_until_zero(struct reader *in)
{
    for (int first; (first = take(in, 0, 9999, ' ')) > 0;) {
        in->is_faulty |= first + take(in, 1, 9999, '\n') > 100;
    }
    take(in, 0, 0, '\n');
}

static const struct toy {
    const char *name;
    void (*make)(struct random *random, struct text *out);
    void (*read)(struct reader *in);
    const char *format; /* or NULL */
    size_t most_bytes;  /* of its counterexample */
} toys[] = {
    {"list", make_list, read_list, "N=1..200\nN of 1..1000\n", sizeof "3\n1 1 1"},
    {"tests", make_tests, read_tests, "T=1..9\nT times:\n  N=1..20\n  N of 1..99\n",
     sizeof "2\n2\n1 1\n1\n1"},
    {"grid", make_grid, read_grid, NULL, sizeof "2 2\n##\n#."},
    {"square", make_square, read_square, "N=1..12\nN lines: N of 1..50\n", sizeof "2\n1 37\n1 1"},
    {"tree", make_tree, read_tree, NULL, sizeof "4\n2 1\n3 1\n4 1"},
    {"graph", make_graph, read_graph, "N=2..50 M=1..80\nM lines: A=1..N-1 A+1..N 1..999\n",
     sizeof "2 2\n1 2 1\n1 2 1"},
    {"permutation", make_permutation, read_permutation, NULL, sizeof "3\n3 2 1"},
    {"queries", make_queries, read_queries, "N=1..90 Q=1..30\nN of 1..500\nQ lines: A=1..N A..N\n",
     sizeof "2 1\n2 1\n1 2"},
    {"until zero", make_until_zero, read_until_zero, NULL, sizeof "99 10\n0 0"},
};

/* ---- Checking one ---- */

static struct reader read_toy(const struct toy *toy, const char *input)
{
    struct reader in = {input, true, false};
    toy->read(&in);
    in.is_legal &= *in.at == '\0';
    return in;
}

static void run_toy(const struct toy *toy, struct checker *checker, enum role role, size_t index)
{
    struct text input = {0};
    struct run run = {0};
    const char *order = checker_order(checker, index);
    checker_write_input(checker, index, &input);
    if (role == ROLE_GENERATOR) {
        struct random random = {strtoull(next_line_after(&order, "argument "), NULL, 10)};
        toy->make(&random, &run.channels[CHANNEL_OUTPUT]);
    } else {
        struct reader in = read_toy(toy, text_string(&input));
        if (!in.is_legal && role != ROLE_VALIDATOR) {
            fail_msg("%s: an illegal input was run:\n%s", toy->name, text_string(&input));
        }
        run.code = !in.is_legal;
        text_add(&run.channels[CHANNEL_OUTPUT], role == ROLE_SOLUTION && in.is_faulty ? "0" : "1");
    }
    assert_false(checker_feed_run(checker, index, &run));
    run_free(&run);
    text_free(&input);
}

static void add_program(struct materials *materials, enum role role)
{
    struct material *added = &materials->programs[materials->count++];
    added->role = role;
    text_add(&added->path, "toy.go");
    text_add(&added->name, "toy.go");
}

static struct problem problem_of(const struct toy *toy, bool by_format, int seed)
{
    static const struct extras none = {0};
    struct problem problem = {toy->name, .seed = seed, .output_limit = MEGABYTE, .extras = &none};
    struct materials *materials = &problem.materials;
    materials->programs = calloc(3, sizeof *materials->programs);
    assert_non_null(materials->programs);
    add_program(materials, ROLE_REFERENCE);
    if (by_format) {
        struct text trouble = {0};
        materials->format = format_read(toy->format, "input.format", NULL, &trouble);
        assert_string_equal(text_string(&trouble), "");
    } else {
        add_program(materials, ROLE_GENERATOR);
        add_program(materials, ROLE_VALIDATOR);
    }
    return problem;
}

/* Puts the counterexample into `input`. */
static void check_toy(const struct toy *toy, bool by_format, int seed, bool backwards,
                      struct text *input)
{
    struct problem problem = problem_of(toy, by_format, seed);
    struct check_request request = {&problem, .language = &any_language, CHECK_DEFAULTS};
    request.find_seconds = 0;
    struct checker *checker = checker_new(&request);
    for (struct job job; checker_next(checker, 0, &job);) {
        if (job.kind == JOB_BUILD) {
            checker_feed_build(checker, (struct build_result){true, &(struct notes){0}, "", ""});
        }
        for (size_t i = 0; i < job.count; i++) {
            size_t index = backwards ? job.count - 1 - i : i;
            if (checker_wants(checker, index)) {
                run_toy(toy, checker, job.build.role, index);
            }
        }
    }
    struct check_report report;
    assert_int_equal(checker_report(checker, &report), MALPAN_OK);
    assert_int_equal(report.verdict, VERDICT_WA);
    text_add(input, text_string(&report.input));
    check_report_free(&report);
    checker_free(checker);
    problem_free(&problem);
}

static void shrinks_each(bool by_format)
{
    enum { SEEDS = 20 };
    int too_large = 0;
    for (const struct toy *toy = toys; toy < toys + COUNT_OF(toys); toy++) {
        for (int seed = 1; seed <= SEEDS && (toy->format || !by_format); seed++) {
            struct text input = {0};
            check_toy(toy, by_format, seed, false, &input);
            struct reader in = read_toy(toy, text_string(&input));
            assert_true(in.is_legal && in.is_faulty);
            if (input.size > toy->most_bytes) {
                print_error("%s, seed %d, was left as:\n%.200s", toy->name, seed, input.data);
                too_large++;
            }
            text_free(&input);
        }
    }
    assert_int_equal(too_large, 0);
}

static void a_text_is_cut_to_its_least_under_a_validator(void **state)
{
    (void)state;
    shrinks_each(false);
}

static void an_input_of_a_format_is_cut_to_its_least(void **state)
{
    (void)state;
    shrinks_each(true);
}

static void the_order_of_the_runs_changes_nothing(void **state)
{
    (void)state;
    for (const struct toy *toy = toys; toy < toys + COUNT_OF(toys); toy++) {
        struct text inputs[2] = {{0}};
        check_toy(toy, toy->format, 7, false, &inputs[0]);
        check_toy(toy, toy->format, 7, true, &inputs[1]);
        assert_string_equal(text_string(&inputs[0]), text_string(&inputs[1]));
        text_free(&inputs[0]);
        text_free(&inputs[1]);
    }
}

/* The sanitizers see to the rest. */
static void no_cut_of_any_text_is_longer_or_the_same(void **state)
{
    (void)state;
    static const char *const pieces[] = {
        "0", "1", "2",  "3",   "4",    "5",   "-1", "1",
        "2", "3", "ab", "#.#", "가나", "[1,", "2]", "99999999999999999999"};
    struct random random = {1};
    size_t made = 0;
    for (int round = 0; round < 1500; round++) {
        struct text text = {0};
        struct text_cuts cuts = {0};
        int kinds = random_between(&random, 3, COUNT_OF(pieces) - 1);
        for (int lines = random_between(&random, 0, 7), width = 0; lines > 0; lines--) {
            width = random_chance(&random, 50) ? random_between(&random, 0, 5) : width;
            for (int i = 0; i < width; i++) {
                text_format(&text, "%s%s", i > 0 ? " " : "",
                            pieces[random_between(&random, 0, kinds)]);
            }
            text_add(&text, "\n");
        }
        text_cuts_plan(&cuts, text_string(&text));
        for (size_t i = 0; i < cuts.probe_count; i++) {
            text_cuts_learn(&cuts, i, random_chance(&random, 70));
        }
        text_cuts_plan(&cuts, text_string(&text));
        for (size_t i = 0; i < cuts.count; i++) {
            struct text cut = {0};
            if (text_cuts_make(&cuts, i, &cut)) {
                assert_in_range(cut.size, 1, text.size);
                assert_string_not_equal(cut.data, text.data);
                made++;
            }
            text_free(&cut);
        }
        text_cuts_free(&cuts);
        text_free(&text);
    }
    assert_true(made > 10000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_text_is_cut_to_its_least_under_a_validator),
        cmocka_unit_test(an_input_of_a_format_is_cut_to_its_least),
        cmocka_unit_test(no_cut_of_any_text_is_longer_or_the_same),
        cmocka_unit_test(the_order_of_the_runs_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
