/* Games for the pages. Replays are in page_replay.c, and reports in page_report.c. */
#include "view/page_data.h"

void json_game(struct text *out, const char *name, const malpan_game *game, translator words)
{
    json_begin_object(out, name);
    json_number(out, "origin", game->origin);
    json_boolean(out, "twoPlayer", game->two_player);
    json_boolean(out, "hasTiles", game->has_tiles);
    json_boolean(out, "isSquare", game->is_square);
    json_string(out, "name", game->name);
    json_string(out, "number", game->number);
    json_string(out, "title", say(words, game->title));
    json_string(out, "example", game->example);
    json_begin_array(out, "rules");
    for (const char *const *rule = game->rules; *rule; rule++) {
        json_string(out, NULL, say(words, *rule));
    }
    json_end_array(out);
    json_end_object(out);
}
