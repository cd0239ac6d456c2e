#include "mistakes/pretend.h"

#include <stdio.h>

#include "games/games.h"
#include "languages/languages.h"
#include "mistakes/learner.h"
#include "support/unit.h"

static struct check_cases *cases_of(const malpan_game *game)
{
    static struct check_cases cases[8];
    size_t index = 0;
    while (all_games[index] != game) {
        index++;
    }
    assert_true(index < COUNT_OF(cases));
    cases[index].game = game;
    assert_int_equal(check_cases_make(&cases[index], 0), MALPAN_OK);
    return &cases[index];
}

const struct suite *designed_suite(const malpan_game *game)
{
    return &cases_of(game)->suites[FROM_DESIGN];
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
    return prints(learner_answer(position, (enum slip)pretence->slip));
}

static void make_run(struct pretence *pretence, struct checker *checker, const struct job *job,
                     size_t index)
{
    const malpan_position *position = job->cases[index].position;
    assert_true(position->game->validate(position, NULL, NULL));
    pretence->runs++;
    pretence->is_warm = pretence->can_stay_warm && index >= job->fresh_count;
    struct outcome outcome = pretence->program(position, pretence);
    struct run run = {.code = outcome.fault, .warm = pretence->is_warm};
    if (outcome.has_answer) {
        text_add_number(&run.channels[CHANNEL_OUTPUT], outcome.answer);
    }
    checker_feed_run(checker, index, &run);
    run_free(&run);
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

static bool check(struct pretence *pretence, struct check_cases *cases)
{
    struct check_request request = {.cases = cases, .language = &any_language, CHECK_DEFAULTS};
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
    return has_counterexample(&pretence->report);
}

bool pretend_check(struct pretence *pretence, const char *game)
{
    return check(pretence, cases_of(malpan_game_find(game)));
}

bool pretend_check_on(struct pretence *pretence, const malpan_position *position)
{
    struct check_cases *cases = cases_of(position->game);
    assert_int_equal(suite_add(&cases->suites[FROM_USER], position_copy(position), "given"),
                     MALPAN_OK);
    bool failed = check(pretence, cases);
    suite_free(&cases->suites[FROM_USER]);
    return failed;
}

const malpan_position *counterexample_of(const struct pretence *pretence)
{
    return pretence->report.explanation.right.start;
}

const char *names_of(const struct diagnosis *diagnosis)
{
    static char names[128];
    snprintf(names, sizeof names, "%s%s%s", diagnosis->count > 0 ? diagnosis->mistakes[0]->id : "",
             diagnosis->count > 1 ? "+" : "",
             diagnosis->count > 1 ? diagnosis->mistakes[1]->id : "");
    return names;
}
