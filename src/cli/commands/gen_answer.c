/* malpan gen --answer: the search for an input, with its progress and its time limit. */
#include "cli/commands/gen.h"
#include "cli/messages.h"
#include "cli/progress.h"
#include "gen/target.h"
#include "os/threads.h"
#include "teaching/teaching.h"

struct watch {
    double started, limit;
};

static malpan_status poll(const struct target *target)
{
    const struct watch *watch = target->user;
    double seconds = os_clock() - watch->started;
    if (target->has_nearest) {
        progress_show(_("%.0f s: %llu inputs tried, and the nearest answer is %lld"), seconds,
                      (unsigned long long)target->tried, (long long)target->nearest);
    }
    if (progress_interrupted()) {
        return MALPAN_CANCELLED;
    }
    return watch->limit > 0 && seconds >= watch->limit ? MALPAN_TIME_LIMIT : MALPAN_OK;
}

static enum exit_status report_stop(const struct target *target, malpan_status status)
{
    if (status != MALPAN_TIME_LIMIT && status != MALPAN_CANCELLED) {
        return complain_of(status);
    }
    if (target->has_nearest) {
        complain(_("stopped before finding an input with the answer %lld; the nearest was %lld"),
                 (long long)target->answer, (long long)target->nearest);
    } else {
        complain(_("stopped before finding an input with the answer %lld"),
                 (long long)target->answer);
    }
    if (status == MALPAN_TIME_LIMIT) {
        complain(_("there may be none; try a longer --time-limit or a larger --size"));
    }
    return EXIT_LIMIT;
}

enum exit_status gen_answer(const malpan_game *game, struct recipe recipe, int64_t answer,
                            const malpan_options *options, int64_t count, struct random *random)
{
    const char *reason = game->teaching->why_impossible(game, recipe, answer, options->max_turns);
    if (reason) {
        return complain(_("no input has the answer %lld. %s"), (long long)answer, _(reason));
    }
    progress_catch_interrupts();
    struct watch watch = {os_clock(), options->time_limit};
    enum exit_status ended = EXIT_DONE;
    for (int64_t i = 0; i < count && ended == EXIT_DONE; i++) {
        struct target target = {game, recipe, answer, *options, .poll = poll, .user = &watch};
        malpan_position *found = NULL;
        malpan_status status = target_search(&target, random, &found);
        progress_clear();
        ended = status == MALPAN_OK ? gen_print(found) : report_stop(&target, status);
        if (ended == EXIT_DONE && !flush_output()) {
            ended = EXIT_TROUBLE;
        }
    }
    return ended;
}
