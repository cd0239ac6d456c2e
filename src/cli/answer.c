#include "cli/answer.h"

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
