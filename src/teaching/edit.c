#include "teaching/edit.h"

#include "teaching/teaching.h"

static bool may_stand(const malpan_position *position, int piece)
{
    const struct two_player *two_player = position->game->two_player;
    struct cell cell = position->pieces[piece].at;
    for (int other = 0; other < position->piece_count; other++) {
        if (other != piece && same_cell(position->pieces[other].at, cell) &&
            !(two_player && two_player->may_share_tile)) {
            return false;
        }
    }
    return ground_at(position, cell) != GROUND_NONE;
}

bool is_legal_start(const malpan_position *position)
{
    for (int piece = 0; piece < position->piece_count; piece++) {
        if (!may_stand(position, piece)) {
            return false;
        }
    }
    return true;
}

static struct cell draw_cell(const malpan_position *position, struct random *random)
{
    int row = random_between(random, 0, position->rows - 1);
    return cell_at(row, random_between(random, 0, position->columns - 1));
}

/* Does nothing that would leave a piece without ground. */
static void change_ground(malpan_position *position, bool keep_density, struct random *random)
{
    const struct teaching *teaching = position->game->teaching;
    uint8_t *cell = &position->ground[cell_index(position, draw_cell(position, random))];
    uint8_t fresh = (uint8_t)random_between(random, teaching->first_ground, teaching->last_ground);
    uint8_t *source = keep_density
                          ? &position->ground[cell_index(position, draw_cell(position, random))]
                          : &fresh;
    uint8_t was = *cell;
    *cell = *source;
    *source = was;
    if ((was == GROUND_NONE || *cell == GROUND_NONE) && !is_legal_start(position)) {
        *source = *cell;
        *cell = was;
    }
}

void edit_at_random(malpan_position *position, bool keep_density, struct random *random)
{
    int index = random_between(random, 0, position->piece_count - 1);
    struct piece *piece = &position->pieces[index];
    struct piece was = *piece;
    if (random_chance(random, 60)) {
        change_ground(position, keep_density, random);
    } else if (piece->direction != DIRECTION_NONE && random_chance(random, 30)) {
        piece->direction = (uint8_t)random_between(random, DIRECTION_RIGHT, DIRECTION_DOWN);
    } else {
        piece->at = draw_cell(position, random);
        if (!may_stand(position, index)) {
            *piece = was;
        }
    }
}

struct skip {
    int64_t moves_left;
    malpan_position *reached;
};

static bool count_down(const malpan_move *move, const malpan_position *after, void *user)
{
    (void)move;
    struct skip *skip = user;
    if (--skip->moves_left == 0) {
        skip->reached = position_copy(after);
    }
    return skip->moves_left > 0;
}

malpan_position *edit_skip_ahead(const malpan_position *position, int64_t rounds)
{
    struct skip skip = {rounds * position->piece_count, NULL};
    malpan_options options = default_options;
    options.max_turns = rounds;
    malpan_result result;
    position->game->play(position, &options, &result, count_down, &skip);
    return skip.reached;
}

int count_features(const malpan_position *position)
{
    enum ground plain = position->game->teaching->plain_ground;
    int count = 0;
    for (int cell = 0; cell < position->rows * position->columns; cell++) {
        count += position->ground[cell] != plain;
    }
    return count;
}
