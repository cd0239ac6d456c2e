#include "mistakes/pretend.h"

#include <stdio.h>
#include <stdlib.h>

#include "games/games.h"
#include "games/problem/problem.h"
#include "languages/languages.h"
#include "mistakes/learner.h"
#include "support/unit.h"
#include "teaching/design.h"

enum { MOST_GAMES = 8 };

static size_t place_of(const malpan_game *game)
{
    size_t index = 0;
    while (all_games[index] != game) {
        index++;
    }
    assert_true(index < MOST_GAMES);
    return index;
}

static struct problem *problem_of(const malpan_game *game)
{
    static struct problem problems[MOST_GAMES];
    struct problem *problem = &problems[place_of(game)];
    *problem = problem->game ? *problem : problem_of_game(game, 0);
    return problem;
}

const struct suite *designed_suite(const malpan_game *game)
{
    static struct suite suites[MOST_GAMES];
    struct suite *suite = &suites[place_of(game)];
    if (suite->count == 0) {
        assert_int_equal(design_suite(suite, game), MALPAN_OK);
    }
    return suite;
}

int commonest_forms(const malpan_game *game, struct variant forms[MAX_VARIANTS])
{
    int all = variants_of(game, forms);
    int kept = 0;
    for (int i = 0; i < all; i++) {
        bool known = kept > 0 && forms[kept - 1].mistake == forms[i].mistake;
        if (!known && mistake_can_change_answer(forms[i].mistake, game)) {
            forms[kept++] = forms[i];
        }
    }
    assert_true(kept > 0);
    return kept;
}

struct outcome prints(int64_t answer)
{
    return (struct outcome){.has_answer = true, .answer = answer};
}

struct outcome play_with_quirks(const malpan_position *position, const struct pretence *pretence)
{
    int64_t answer = mistaken_answer(position, pretence->quirks);
    return answer == ANY_ANSWER ? (struct outcome){.fault = 1} : prints(answer);
}

struct outcome play_with_slip(const malpan_position *position, const struct pretence *pretence)
{
    return prints(learner_answer(position, (enum learner_slip)pretence->slip));
}

static void make_run(struct pretence *pretence, struct checker *checker, const struct job *job,
                     size_t index)
{
    struct text input = {0};
    checker_write_input(checker, index, &input);
    /* It does not understand a count of tests, which the checker tries once. */
    bool has_count = starts_with(input.data, "2\n");
    malpan_position *position = has_count ? NULL : must_read(pretence->game->name, input.data);
    assert_true(has_count || position->game->validate(position, NULL, NULL));
    pretence->runs++;
    pretence->is_warm = pretence->can_stay_warm && index >= job->fresh_count;
    struct outcome outcome = has_count ? prints(0) : pretence->program(position, pretence);
    struct run run = {.code = outcome.fault, .warm = pretence->is_warm};
    if (outcome.has_answer) {
        text_add_number(&run.channels[CHANNEL_OUTPUT], outcome.answer);
    }
    checker_feed_run(checker, index, &run);
    run_free(&run);
    text_free(&input);
    malpan_position_free(position);
}

/* False if it was stopped. */
static bool do_job(struct pretence *pretence, struct checker *checker, const struct job *job)
{
    if (job->kind == JOB_BUILD) {
        checker_feed_build(checker, (struct build_result){true, &(struct notes){0}, "", ""});
    }
    for (size_t i = 0; i < job->count && pretence->runs < job->deadline; i++) {
        size_t index = pretence->backwards ? job->count - 1 - i : i;
        if (pretence->stop_after > 0 && pretence->runs == pretence->stop_after) {
            return false;
        }
        if (checker_wants(checker, index)) {
            make_run(pretence, checker, job, index);
        }
    }
    return true;
}

static double seconds_for(double wanted)
{
    return wanted == 0 ? 1e9 : wanted < 0 ? 0 : wanted;
}

static bool check(struct pretence *pretence, struct problem *problem)
{
    pretence->game = problem->game;
    struct check_request request = {.problem = problem, .language = &any_language, CHECK_DEFAULTS};
    request.random_count = 0;
    request.find_seconds = 0;
    request.diagnose_seconds = seconds_for(pretence->diagnose_seconds);
    request.shrink_seconds = seconds_for(pretence->shrink_seconds);
    struct checker *checker = checker_new(&request);
    assert_non_null(checker);
    for (struct job job;
         checker_next(checker, pretence->runs, &job) && do_job(pretence, checker, &job);) {
    }
    pretence->status = checker_report(checker, &pretence->report);
    checker_free(checker);
    const struct test_case *test = pretence->report.counterexample;
    pretence->explanation = (struct explanation){0};
    if (test) {
        pretence->expected = strtoll(test->answer, NULL, 10);
        assert_int_equal(explanation_of_case(&pretence->explanation, problem->game, test,
                                             pretence->report.diagnosis),
                         MALPAN_OK);
    }
    return test != NULL;
}

void pretence_free(struct pretence *pretence)
{
    check_report_free(&pretence->report);
    explanation_free(&pretence->explanation);
}

bool pretend_check(struct pretence *pretence, const char *game)
{
    return check(pretence, problem_of(malpan_game_find(game)));
}

bool pretend_check_on(struct pretence *pretence, const malpan_position *position)
{
    struct problem *problem = problem_of(position->game);
    struct suite one = {0};
    assert_int_equal(suite_move(&one, suite_add(&one, position_copy(position), "given"),
                                &problem->cases[FROM_USER]),
                     MALPAN_OK);
    bool failed = check(pretence, problem);
    case_list_cut(&problem->cases[FROM_USER], 0);
    return failed;
}

const malpan_position *counterexample_of(const struct pretence *pretence)
{
    return pretence->explanation.right.start;
}

const char *names_of(const struct diagnosis *diagnosis)
{
    static char names[128];
    snprintf(names, sizeof names, "%s%s%s", diagnosis->count > 0 ? diagnosis->mistakes[0]->id : "",
             diagnosis->count > 1 ? "+" : "",
             diagnosis->count > 1 ? diagnosis->mistakes[1]->id : "");
    return names;
}
