#include "view/report_folder.h"

#include <stdlib.h>
#include <string.h>

#include "base/json.h"

static const struct {
    const char *member, *sentence;
} roles[ROLE_COUNT] = {[ROLE_REFERENCE] = {"references", N_("Reference: %s.")},
                       [ROLE_GENERATOR] = {"generators", N_("Generator: %s.")},
                       [ROLE_VALIDATOR] = {"validators", N_("Validator: %s.")},
                       [ROLE_CHECKER] = {"checkers", N_("Checker: %s.")}};

static void begin_line(struct text *out)
{
    text_add(out, out->size > 0 && out->data[out->size - 1] != '\n' ? "\n" : "");
}

/* ---- What was in it ---- */

static bool was_used(const struct check_report *report, int place, enum role role)
{
    return report->request.problem->materials.programs[place].role == role &&
           report->built_materials >> place & 1;
}

/* The one that gives the answers. There must be one. */
static const char *name_of_reference(const struct check_report *report)
{
    int place = 0;
    while (!was_used(report, place, ROLE_REFERENCE)) {
        place++;
    }
    return text_string(&report->request.problem->materials.programs[place].name);
}

static void add_name(const char *name, struct text *names)
{
    text_format(names, "%s%s", names->size > 0 && *name ? ", " : "", name);
}

static void list_left_out(const struct check_report *report, struct text *names)
{
    const struct materials *materials = &report->request.problem->materials;
    add_name(text_string(&materials->left_out), names);
    for (int i = 0; i < materials->count; i++) {
        add_name(report->built_materials >> i & 1 ? "" : text_string(&materials->programs[i].name),
                 names);
    }
}

static void add_if_any(const char *sentence, struct text *names, struct text *out)
{
    if (names->size > 0) {
        text_add(out, " ");
        text_format(out, sentence, names->data);
    }
    text_free(names);
}

static void add_reason(const struct discards *discards, struct text *out)
{
    text_format(out, "%s%s", *discards->why ? "\n  " : "", discards->why);
}

void describe_folder(const struct check_report *report, translator words, struct text *out)
{
    const struct problem *problem = report->request.problem;
    const struct materials *materials = &problem->materials;
    struct text names = {0};
    if (problem->game) {
        return;
    }
    text_format(out, say(words, "Problem: %s. Inputs with an answer: %zu."), problem->name,
                problem->cases[FROM_USER].count);
    if (materials->unanswered.count > 0) {
        text_add_number(&names, (long long)materials->unanswered.count);
    }
    add_if_any(say(words, "Without one: %s."), &names, out);
    text_add(&names, text_string(&materials->format_name));
    add_if_any(say(words, "Format: %s."), &names, out);
    for (enum role role = ROLE_REFERENCE; role < ROLE_COUNT; role++) {
        for (int i = 0; i < materials->count; i++) {
            add_name(was_used(report, i, role) ? text_string(&materials->programs[i].name) : "",
                     &names);
        }
        add_if_any(say(words, roles[role].sentence), &names, out);
    }
    double tolerance =
        problem->leeway.absolute > 0 ? problem->leeway.absolute : problem->leeway.relative;
    if (tolerance > 0) {
        text_format(&names, "%g", tolerance);
    }
    add_if_any(say(words, "Tolerance: %s."), &names, out);
    list_left_out(report, &names);
    add_if_any(say(words, "Not used, since malpan cannot build them here: %s."), &names, out);
    if (report->counterexample && report->counterexample->has_made_answer &&
        (report->verdict == VERDICT_WA || report->verdict == VERDICT_PE)) {
        begin_line(out);
        text_format(out, say(words, "The expected answer below is the one that %s gave."),
                    name_of_reference(report));
    }
    if (materials->cut_short.size > 0) {
        begin_line(out);
        text_add_bytes(out, materials->cut_short.data, materials->cut_short.size - 1);
    }
    if (report->left_out.count > 0) {
        begin_line(out);
        text_format(
            out, say(words, "Given inputs left out: %zu. The first is %s, which %s did not take."),
            report->left_out.count, report->left_out.name, report->left_out.judge);
        add_reason(&report->left_out, out);
    }
}

/* ---- What its cases were worth ---- */

static bool are_many(const struct exploration *found, const struct discards *discards)
{
    enum { LEAST = 5 };
    return discards->count >= LEAST && 4 * discards->count >= found->made;
}

static int commonest_percent(const struct exploration *found)
{
    return found->made > 0 ? (int)(100 * found->commonest_count / found->made) : 0;
}

static bool is_monotonous(const struct exploration *found)
{
    enum { LEAST_CASES = 20, PERCENT = 90 };
    return found->made >= LEAST_CASES && commonest_percent(found) >= PERCENT;
}

static void describe_answers(const struct exploration *found, bool in_page, translator words,
                             struct text *out)
{
    enum { WORTH_SAYING = 40 };
    text_format(
        out,
        found->has_more_answers
            ? say(words, "Cases made: %zu, of up to %zu bytes. Different answers: over %zu.")
            : say(words, "Cases made: %zu, of up to %zu bytes. Different answers: %zu."),
        found->made, found->largest, found->answers);
    if (commonest_percent(found) >= WORTH_SAYING && found->commonest_count > 1) {
        text_add(out, " ");
        if (*found->commonest) {
            text_format(out, say(words, "In %d%% of the cases the answer is %s."),
                        commonest_percent(found), found->commonest);
        } else {
            text_format(out, say(words, "%d%% of the cases have the same one."),
                        commonest_percent(found));
        }
    }
    if (found->was_slow) {
        text_format(
            out, " %s",
            say(words,
                "That is fewer than usual, since the programs are slow or the inputs large."));
    }
    if (found->was_slow && !in_page) {
        text_format(out, " %s", say(words, "--count asks for more."));
    }
}

static void describe_coverage(const struct exploration *found, translator words, struct text *out)
{
    struct text lines = {0};
    for (int i = 0; i < found->unreached_count && i < MOST_UNREACHED; i++) {
        if (i == 0 || found->unreached[i] != found->unreached[i - 1]) {
            text_format(&lines, "%s%d", i > 0 ? ", " : "", found->unreached[i]);
        }
    }
    text_add(&lines, found->unreached_count > MOST_UNREACHED ? ", ..." : "");
    begin_line(out);
    if (lines.size > 0) {
        text_format(
            out,
            say(words,
                "Branches that never ran, in the %zu small cases traced, begin on these lines: %s."),
            found->traced, lines.data);
    } else {
        text_add(out, say(words, "Every function, loop and branch of the program ran."));
    }
    text_free(&lines);
}

static void describe_discards(const struct discards *discards, const char *sentence,
                              struct text *out)
{
    begin_line(out);
    text_format(out, sentence, discards->count, discards->judge);
    add_reason(discards, out);
}

void describe_worth(const struct check_report *report, translator words, struct text *out)
{
    const struct exploration *found = &report->exploration;
    bool has_passed = report->verdict == VERDICT_AC;
    if (has_passed && found->made > 0) {
        describe_answers(found, report->request.in_page, words, out);
    }
    if (has_passed && found->traced > 0) {
        describe_coverage(found, words, out);
    }
    if (are_many(found, &found->illegal)) {
        describe_discards(&found->illegal,
                          say(words, "%zu inputs were discarded, since %s refused them."), out);
    }
    if (are_many(found, &found->unanswered)) {
        describe_discards(&found->unanswered,
                          say(words, "%zu inputs were discarded, since %s crashed on them."), out);
    }
    if (has_passed && found->too_much.count > 0) {
        describe_discards(&found->too_much,
                          say(words, "Large inputs are untested: %zu took %s over its limits."),
                          out);
    }
}

/* What the problem lacks for cases to be made, or NULL. */
static const char *step_toward_cases(const struct materials *materials, bool in_page)
{
    bool has_reference = find_material(materials, ROLE_REFERENCE) != NULL;
    if (!has_reference && in_page) {
        return N_(
            "A judge has many more cases than these. To look for a counterexample, add a right solution and check again.");
    }
    if (!has_reference) {
        return can_make_inputs(materials)
                   ? N_("A judge has many more cases than these. To have more made, name a right solution with --against FILE.")
                   : N_("A judge has many more cases than these. To have more made, name a right solution with --against FILE, and describe the input with `malpan draft`.");
    }
    if (can_make_inputs(materials)) {
        return NULL;
    }
    return in_page
               ? N_("A judge has many more cases than these. To have more made, write the input's format or a generator, and check again.")
               : N_("A judge has many more cases than these. To have more made, describe the input with `malpan draft`.");
}

const char *step_after_folder_pass(const struct check_report *report)
{
    const struct exploration *found = &report->exploration;
    const char *step =
        step_toward_cases(&report->request.problem->materials, report->request.in_page);
    if (step) {
        return step;
    }
    if (found->made == 0 && report->request.in_page) {
        return N_(
            "No input that was made could be used. Compare the sample inputs with the statement, mend what makes them, and check again.");
    }
    if (found->made == 0) {
        return found->illegal.count + found->unanswered.count + found->too_much.count > 0
                   ? N_("No input that was made could be used. Look at some with `malpan gen`, mend what makes them, and check again.")
                   : N_("A judge has many more cases than these. Check again with some random ones.");
    }
    if (is_monotonous(found)) {
        return N_(
            "Nearly all the cases have one answer, so they show little. Narrow the ranges in the format, or write a generator that builds the other kind of input.");
    }
    return found->unreached_count > 0
               ? N_("Read the lines that never ran, or add an input that reaches them. Then submit it.")
               : N_("Submit it. If a judge still fails it, make sure that the inputs reach the statement's limits.");
}

/* ---- Many tests in one input ---- */

/* The number in "#3 ..." or "Case #3: ...", or 0. */
static int read_label(const char *line)
{
    line += starts_with(line, "Case ") ? strlen("Case ") : 0;
    long number = *line == '#' && line[1] != ' ' ? strtol(line + 1, NULL, 10) : 0;
    return number > 0 && number < INT32_MAX ? (int)number : 0;
}

/* Sets `total` to how many there are. The labels must count up from 1. */
static int find_test(const struct check_report *report, int *total)
{
    int failing = 0;
    size_t number = 1;
    *total = 0;
    for (const char *line = text_string(&report->answer); *line; line = next_line(line), number++) {
        int label = read_label(line);
        if (label > 0 ? label != *total + 1 : *total == 0) {
            return 0;
        }
        *total += label > 0;
        failing = number == report->failure.differing_line ? *total : failing;
    }
    return failing;
}

int find_failing_test(const struct check_report *report)
{
    return find_test(report, &(int){0});
}

void describe_failing_test(const struct check_report *report, translator words, struct text *out)
{
    int total;
    int failing = find_test(report, &total);
    if (failing > 0 && total > 1) {
        text_add(out, " ");
        text_format(out, say(words, "That is test #%d of the %d in this input."), failing, total);
    }
    if (failing == 2 && total == 2 && report->is_least) {
        text_format(
            out, " %s",
            say(words,
                "No failure was found with one test alone, so look for a variable that is not reset between tests."));
    }
}

/* ---- JSON ---- */

static void json_add_generated(struct text *out, const struct exploration *found)
{
    json_begin_object(out, "generated");
    json_number(out, "cases", (long long)found->made);
    json_number(out, "largest", (long long)found->largest);
    json_number(out, "different_answers", (long long)found->answers);
    json_number(out, "commonest_answer_percent", commonest_percent(found));
    json_number(out, "illegal", (long long)found->illegal.count);
    json_number(out, "reference_crashed", (long long)found->unanswered.count);
    json_number(out, "over_limits", (long long)found->too_much.count);
    json_boolean(out, "cut_short", found->was_slow);
    if (found->traced > 0) {
        json_begin_array(out, "lines_never_run");
        for (int i = 0; i < found->unreached_count && i < MOST_UNREACHED; i++) {
            json_number(out, NULL, found->unreached[i]);
        }
        json_end_array(out);
    } else {
        json_null(out, "lines_never_run");
    }
    json_end_object(out);
}

void json_add_folder(struct text *out, const struct check_report *report)
{
    const struct problem *problem = report->request.problem;
    const struct materials *materials = &problem->materials;
    struct text text = {0};
    if (problem->game) {
        return;
    }
    json_begin_object(out, "folder");
    json_number(out, "cases",
                (long long)problem->cases[FROM_USER].count +
                    (long long)materials->unanswered.count);
    json_number(out, "cases_left_out", (long long)report->left_out.count);
    json_string(out, "format", materials->format_name.data);
    for (enum role role = ROLE_REFERENCE; role < ROLE_COUNT; role++) {
        json_begin_array(out, roles[role].member);
        for (int i = 0; i < materials->count; i++) {
            if (was_used(report, i, role)) {
                json_string(out, NULL, text_string(&materials->programs[i].name));
            }
        }
        json_end_array(out);
    }
    list_left_out(report, &text);
    json_take_text(out, "not_used", &text);
    json_end_object(out);
    json_add_generated(out, &report->exploration);
    describe_worth(report, NULL, &text);
    json_take_text(out, "worth", &text);
}
