/* A whole check with no system under it, for wasm_test.sh. The "program" makes the game's first
 * known mistake, and the report is printed as JSON. */
#include <stdio.h>

#include "check/checker.h"
#include "games/games.h"
#include "games/problem/problem.h"
#include "languages/languages.h"
#include "teaching/mistakes.h"
#include "view/report.h"

static void do_job(struct checker *checker, const struct job *job, const malpan_game *game,
                   quirk_set quirks)
{
    if (job->kind == JOB_BUILD) {
        checker_feed_build(checker, (struct build_result){true, &(struct notes){0}, "", ""});
    }
    for (size_t i = 0; i < job->count && checker_wants(checker, i); i++) {
        struct run run = {0};
        struct text input = {0};
        malpan_position *position = NULL;
        checker_write_input(checker, i, &input);
        if (malpan_read(game, input.data, input.size, &position, NULL) == MALPAN_OK) {
            text_add_number(&run.channels[CHANNEL_OUTPUT], mistaken_answer(position, quirks));
        }
        malpan_position_free(position);
        text_free(&input);
        checker_feed_run(checker, i, &run);
        run_free(&run);
    }
}

int main(void)
{
    struct text out = {0};
    for (const malpan_game *const *game = all_games; *game; game++) {
        struct variant variants[MAX_VARIANTS];
        variants_of(*game, variants);
        struct problem problem = problem_of_game(*game, 1);
        struct checker *checker = checker_new(&(struct check_request){
            .problem = &problem, .language = &any_language, CHECK_DEFAULTS});
        for (struct job job; checker_next(checker, 0, &job);) {
            do_job(checker, &job, *game, variants[0].quirks);
        }
        struct check_report report;
        if (checker_report(checker, &report) == MALPAN_OK) {
            report_write_json(&report, "", &out);
        }
        check_report_free(&report);
        checker_free(checker);
        problem_free(&problem);
    }
    fputs(text_string(&out), stdout);
    text_free(&out);
    return 0;
}
