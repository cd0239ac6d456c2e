#include "cli/answer.h"

#include "cli/messages.h"
#include "view/json.h"

void add_answer(const malpan_game *game, malpan_status status, const malpan_result *result,
                bool as_json, struct text *out)
{
    if (as_json && status != MALPAN_NO_MEMORY) {
        json_begin_object(out, NULL);
        json_add_result(out, game, result);
        json_add_stop(out, status);
        json_end_object(out);
        text_add(out, "\n");
    } else if (status == MALPAN_OK) {
        text_add_number(out, result->answer);
        text_add(out, "\n");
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
