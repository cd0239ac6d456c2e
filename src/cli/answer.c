#include "cli/answer.h"

#include "cli/messages.h"
#include "cli/progress.h"
#include "os/machine.h"
#include "view/json.h"

void add_answer(const malpan_game *game, malpan_status status, const malpan_result *result,
                struct answer_form form, struct text *out)
{
    if (form.as_json && status != MALPAN_NO_MEMORY) {
        json_begin_object(out, NULL);
        json_add_result(out, game, result);
        json_add_stop(out, status);
        if (form.with_stats) {
            json_begin_object(out, "stats");
            json_number(out, "positions", (long long)result->positions);
            json_seconds(out, "seconds", result->seconds);
            json_number(out, "memory", os_peak_memory());
            json_end_object(out);
        }
        json_end_object(out);
        text_add(out, "\n");
    } else if (status == MALPAN_OK) {
        text_add_number(out, result->answer);
        text_add(out, "\n");
    }
}

void report_stats(struct answer_form form, uint64_t positions, double seconds)
{
    if (form.with_stats && !form.as_json && flush_output()) {
        print_aside(_("%llu positions, %.3f seconds, %.1f MB of memory\n"),
                    (unsigned long long)positions, seconds, (double)os_peak_memory() / (1 << 20));
    }
}

void describe_stop(const malpan_game *game, malpan_status status, const malpan_result *so_far,
                   struct text *out)
{
    if (status != MALPAN_TIME_LIMIT && status != MALPAN_CANCELLED) {
        text_add(out, _(malpan_status_text(status)));
        return;
    }
    struct text proved = {0};
    game->narrator->describe_result(game, so_far, translate, &proved);
    /* TRANSLATORS: why a search stopped, and what it had proved */
    text_format(out, _("%s; proved so far: %s"), _(malpan_status_text(status)),
                text_string(&proved));
    text_free(&proved);
}

enum exit_status report_stop(const malpan_game *game, malpan_status status,
                             const malpan_result *so_far)
{
    if (status != MALPAN_TIME_LIMIT && status != MALPAN_CANCELLED) {
        return complain_of(status);
    }
    struct text reason = {0};
    describe_stop(game, status, so_far, &reason);
    complain("%s", text_string(&reason));
    text_free(&reason);
    return EXIT_LIMIT;
}
