/*
 * The rules of platforms and landgrab: which steps a player may take, and what a step does.
 * A player with no legal move has ended the game. What each player wants is the search's affair.
 */
#include "games/duel/rules.h"

#include <assert.h>

static struct cell own_cell(const malpan_position *position)
{
    return position->pieces[position->mover].at;
}

static struct cell opponent_cell(const malpan_position *position)
{
    assert(position->piece_count == 2);
    assert(position->mover == PLAYER_A || position->mover == PLAYER_B);
    return position->pieces[1 - position->mover].at;
}

static bool may_step_onto(const malpan_position *position, struct cell to)
{
    bool taken = same_cell(to, opponent_cell(position));
    return ground_at(position, to) == GROUND_TILE &&
           (!taken || position->game->two_player->may_share_tile);
}

malpan_move duel_step(const malpan_position *position, struct cell to, int64_t turn)
{
    struct cell from = own_cell(position);
    struct cell opponent = opponent_cell(position);
    assert(on_board(position, from) && on_board(position, to));
    return (malpan_move){
        .game = position->game,
        .turn = turn,
        .piece = position->mover,
        .from = from,
        .to = to,
        .vanishes = true,
        .facts = (same_cell(to, opponent) ? DUEL_JOINS : 0U) |
                 (same_cell(from, opponent) ? DUEL_DROPS : 0U),
        .change_count = 1,
        .changes = {{(int16_t)position->mover, {.at = from}, {.at = to}}},
    };
}

int duel_legal_moves(const malpan_position *position, int64_t turn, malpan_move moves[MAX_CHOICES])
{
    static const enum direction order[] = {DIRECTION_UP, DIRECTION_DOWN, DIRECTION_LEFT,
                                           DIRECTION_RIGHT};
    assert(position->game->two_player->may_share_tile ||
           !same_cell(own_cell(position), opponent_cell(position)));
    /* The opponent has left a tile that the two shared, and it has vanished underfoot. */
    if (ground_at(position, own_cell(position)) != GROUND_TILE) {
        return 0;
    }
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        struct cell to = cell_ahead(own_cell(position), order[i]);
        if (may_step_onto(position, to)) {
            moves[count++] = duel_step(position, to, turn);
        }
    }
    return count;
}

int duel_tile_count(const malpan_position *position)
{
    int count = 0;
    for (int i = 0; i < position->rows * position->columns; i++) {
        count += position->ground[i] == GROUND_TILE;
    }
    return count;
}
