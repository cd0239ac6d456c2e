/* malpan gen --answer: the search for an input, with its progress and its time limit. */
#include "cli/commands/gen.h"
#include "cli/messages.h"
#include "cli/progress.h"
#include "gen/answer_search.h"
#include "os/threads.h"
#include "teaching/teaching.h"

static malpan_status poll(const struct answer_search *search)
{
    const double *started = search->user;
    double seconds = os_clock() - *started;
    double limit = search->options.time_limit;
    if (search->has_nearest) {
        progress_show(_("%.0f s: %llu inputs tried, and the nearest answer is %lld"), seconds,
                      (unsigned long long)search->tried, (long long)search->nearest);
    }
    if (progress_interrupted()) {
        return MALPAN_CANCELLED;
    }
    return limit > 0 && seconds >= limit ? MALPAN_TIME_LIMIT : MALPAN_OK;
}

static enum exit_status report_stop(const struct answer_search *search, malpan_status status)
{
    if (status != MALPAN_TIME_LIMIT && status != MALPAN_CANCELLED) {
        return complain_of(status);
    }
    if (search->has_nearest) {
        complain(_("stopped before finding an input with the answer %lld; the nearest was %lld"),
                 (long long)search->answer, (long long)search->nearest);
    } else {
        complain(_("stopped before finding an input with the answer %lld"),
                 (long long)search->answer);
    }
    if (status == MALPAN_TIME_LIMIT) {
        complain(_("there may be none; try a longer --time-limit or a larger --size"));
    }
    return EXIT_LIMIT;
}

static enum exit_status print_found(malpan_position *found)
{
    struct text out = {0};
    found->game->write(found, &out);
    malpan_position_free(found);
    return print_and_free(&out) == EXIT_DONE && flush_output() ? EXIT_DONE : EXIT_TROUBLE;
}

enum exit_status gen_answer(const malpan_game *game, struct game_recipe recipe, int64_t answer,
                            const malpan_options *options, int64_t count, struct random *random)
{
    const char *reason = game->teaching->why_impossible(game, recipe, answer, options->max_turns);
    if (reason) {
        return complain(_("no input has the answer %lld. %s"), (long long)answer, _(reason));
    }
    progress_catch_interrupts();
    double started = os_clock();
    enum exit_status ended = EXIT_DONE;
    for (int64_t i = 0; i < count && ended == EXIT_DONE; i++) {
        struct answer_search search = {game,     recipe,       answer,
                                       *options, .poll = poll, .user = &started};
        malpan_position *found = NULL;
        malpan_status status = answer_search_run(&search, random, &found);
        progress_clear();
        ended = status == MALPAN_OK ? print_found(found) : report_stop(&search, status);
    }
    return ended;
}
