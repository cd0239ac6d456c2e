#include "support/unit.h"

#include <string.h>

malpan_position *must_read(const char *game, const char *input)
{
    malpan_position *position = NULL;
    malpan_error *error = NULL;
    if (malpan_read(malpan_game_find(game), input, strlen(input), &position, &error) != MALPAN_OK) {
        fail_msg("%s in:\n%s", error ? malpan_error_message(error) : "failure", input);
    }
    return position;
}

int64_t must_solve(const malpan_position *position)
{
    malpan_result result;
    assert_int_equal(position->game->solve(position, &default_options, &result), MALPAN_OK);
    assert_true(result.proved);
    return result.answer;
}

void assert_has(const char *text, const char *part)
{
    if (!strstr(text, part)) {
        fail_msg("expected '%s' in:\n%s", part, text);
    }
}
