#include "bridge/page_check.h"

#include <string.h>

#include "base/utf8.h"
#include "bridge/bilingual.h"
#include "core/encoding.h"
#include "games/problem/problem.h"
#include "languages/languages.h"
#include "problem/drafting.h"
#include "problem/folder.h"
#include "teaching/suite.h"
#include "view/page_data.h"

enum { SEED = 1 };

/* ---- The problem ---- */

/* The folder is of malpan's making, so a message names only the files in it. */
static void hide_folder(const char *folder, struct text *message)
{
    struct text beginning = {0};
    text_format(&beginning, "%s/", folder);
    text_replace_all(message, *folder ? text_string(&beginning) : "", "");
    text_free(&beginning);
}

/* Any language that a browser can run comes before those that it cannot. */
static int rank_in_browser(const char *path)
{
    int rank = rank_by_speed(path);
    return rank > 0 && !language_of(path)->toolchain.runs_in_page ? 1 : rank;
}

bool page_read_folder(struct problem *problem, const struct page_question *question,
                      struct text *trouble)
{
    const struct folder_choices choices = {.tolerance = question->tolerance,
                                           .rank = question->in_browser ? rank_in_browser
                                                                        : rank_by_speed};
    struct text name = {0};
    *problem = problem_of_folder(question->folder, &name);
    problem->name = question->title;
    problem->seed = SEED;
    text_free(&name);
    bool is_read = folder_read_materials(problem, question->folder, &choices, translate, trouble) &&
                   folder_add_cases(problem, question->folder, false, translate, trouble);
    hide_folder(question->folder, trouble);
    return is_read;
}

static bool has_something_to_run(const struct problem *problem)
{
    const struct materials *materials = &problem->materials;
    return problem->cases[FROM_USER].count > 0 ||
           (find_material(materials, ROLE_REFERENCE) &&
            (materials->unanswered.count > 0 || can_make_inputs(materials)));
}

/* Each of these is NULL after a sentence in check->trouble. */

static struct problem *take_folder(struct page_check *check, const struct page_question *question)
{
    if (!page_read_folder(&check->own, question, &check->trouble)) {
        return NULL;
    }
    check->own.name = text_string(&check->title);
    if (!question->wants_inputs && !has_something_to_run(&check->own)) {
        text_add(&check->trouble, _("Paste the problem's examples first, and then check again."));
        return NULL;
    }
    return &check->own;
}

static struct problem *take_input(struct page_check *check, const malpan_game *game,
                                  const char *input)
{
    malpan_position *position = NULL;
    struct suite one = {0};
    check->own = problem_of_game(game, SEED);
    check->own.source = NULL;
    malpan_status status = malpan_read(game, input, strlen(input), &position, NULL);
    if (status == MALPAN_OK) {
        status = suite_move(&one, suite_add(&one, position, ""), &check->own.cases[FROM_USER]);
    }
    text_add(&check->trouble, status == MALPAN_OK ? "" : _(malpan_status_text(status)));
    return status == MALPAN_OK ? &check->own : NULL;
}

static struct problem *take_problem(struct page_check *check, const struct page_question *question)
{
    if (!*question->game) {
        return take_folder(check, question);
    }
    const malpan_game *game = malpan_game_find(question->game);
    if (!game) {
        text_format(&check->trouble, _("The link names an unknown game, %s. Choose one above."),
                    question->game);
        return NULL;
    }
    if (*question->input) {
        return take_input(check, game, question->input);
    }
    if (check->game.game != game) {
        problem_free(&check->game);
        check->game = problem_of_game(game, SEED);
    }
    return &check->game;
}

/* ---- Beginning and ending ---- */

static malpan_status keep_input(void *inputs, const struct test_case *test, enum case_origin origin)
{
    (void)origin;
    return case_list_add(inputs, *test) ? MALPAN_OK : MALPAN_NO_MEMORY;
}

void page_check_free(struct page_check *check)
{
    struct text *texts[] = {&check->trouble, &check->folder, &check->title,
                            &check->name,    &check->source, &check->commission.why};
    checker_free(check->checker);
    problem_free(&check->game);
    problem_free(&check->own);
    case_list_cut(&check->inputs, 0);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        text_free(texts[i]);
    }
    *check = (struct page_check){0};
}

/* False with a sentence in check->trouble. */
static bool take_code(struct page_check *check, const struct page_question *question)
{
    text_add(&check->name, question->name);
    encoding_to_lines(question->code, strlen(question->code), &check->source);
    if (!language_of(question->language)) {
        text_format(&check->trouble,
                    _("by its name, %s is in none of the languages that malpan runs"),
                    question->language);
    } else if (check->source.size > MOST_SOURCE_MEGABYTES * MEGABYTE) {
        text_format(&check->trouble, _("%s is larger than the limit of 1 MB for a solution."),
                    question->name);
    }
    return check->trouble.size == 0;
}

void page_check_begin(struct page_check *check, const struct page_question *question)
{
    const struct problem game = check->game;
    check->game = (struct problem){0};
    page_check_free(check);
    check->game = game;
    text_add(&check->folder, question->folder);
    text_add(&check->title, question->title);
    struct problem *problem = take_code(check, question) ? take_problem(check, question) : NULL;
    if (!problem) {
        return;
    }
    struct check_request request = {.problem = problem,
                                    .language = language_of(question->language),
                                    .words = translate,
                                    .name = text_string(&check->name),
                                    .source = text_string(&check->source),
                                    .in_page = true,
                                    .in_browser = question->in_browser,
                                    .only_runs = problem->game && *question->input,
                                    CHECK_DEFAULTS};
    if (question->wants_inputs && !problem->game) {
        check->commission = (struct commission){MAKE_INPUTS, keep_input, .user = &check->inputs};
        request.commission = &check->commission;
        request.random_count = SAMPLE_INPUTS;
    }
    check->checker = check->source.failed ? NULL : checker_new(&request);
    text_add(&check->trouble, check->checker ? "" : _(malpan_status_text(MALPAN_NO_MEMORY)));
}

/* ---- Telling ---- */

static void add_one_report(struct text *out, const char *name, const void *report)
{
    json_report(out, name, report, NULL);
}

static malpan_status add_report(const struct page_check *check, struct text *out)
{
    struct check_report report;
    malpan_status status = checker_report(check->checker, &report);
    if (status == MALPAN_OK) {
        json_bilingual(out, "report", add_one_report, &report);
    } else {
        json_null(out, "report");
    }
    check_report_free(&report);
    return status;
}

void page_check_add_report(const struct page_check *check, struct text *out)
{
    add_report(check, out);
}

void json_sample(struct text *out, const char *input)
{
    enum { MOST_BYTES = 600 };
    struct text shown = {0};
    size_t size = strlen(input);
    text_add_bytes(&shown, input, utf8_fit(input, size, MOST_BYTES));
    text_add(&shown, shown.size < size ? " ..." : "");
    json_take_text(out, NULL, &shown);
}

static malpan_status add_inputs(const struct page_check *check, struct text *out)
{
    json_null(out, "report");
    json_begin_array(out, "inputs");
    for (size_t i = 0; i < check->inputs.count; i++) {
        json_sample(out, check->inputs.items[i]->input);
    }
    json_end_array(out);
    return checker_status(check->checker);
}

void page_check_add_result(struct page_check *check, struct text *out)
{
    if (check->checker) {
        malpan_status status =
            check->commission.take ? add_inputs(check, out) : add_report(check, out);
        if (status != MALPAN_OK && status != MALPAN_CANCELLED && check->trouble.size == 0) {
            checker_describe_status(check->checker, status, translate, &check->trouble);
        }
    } else {
        json_null(out, "report");
    }
    if (check->trouble.size > 0) {
        hide_folder(text_string(&check->folder), &check->trouble);
        json_string(out, "trouble", check->trouble.data);
    }
}
