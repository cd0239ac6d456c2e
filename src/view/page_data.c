/* Games and positions for the pages. Replays are in page_replay.c. */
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

void json_packed_position(struct text *out, const char *name, const malpan_position *position)
{
    json_begin_object(out, name);
    json_number(out, "rows", position->rows);
    json_number(out, "columns", position->columns);
    struct text ground = {0};
    for (int cell = 0; cell < position->rows * position->columns; cell++) {
        text_add_number(&ground, position->ground[cell]);
    }
    json_take_text(out, "ground", &ground);
    json_begin_array(out, "pieces");
    for (int i = 0; i < position->piece_count; i++) {
        const struct piece *piece = &position->pieces[i];
        json_begin_array(out, NULL);
        json_number(out, NULL, piece->at.row);
        json_number(out, NULL, piece->at.column);
        json_number(out, NULL, piece->level);
        json_number(out, NULL, piece->direction);
        json_end_array(out);
    }
    json_end_array(out);
    json_end_object(out);
}
