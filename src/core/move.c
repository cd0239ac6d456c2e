#include "core/move.h"

#include "core/game.h"

void move_apply(malpan_position *position, const malpan_move *move)
{
    for (int i = 0; i < move->change_count; i++) {
        position->pieces[move->changes[i].piece] = move->changes[i].after;
    }
    if (move->vanishes) {
        position->ground[cell_index(position, move->from)] = GROUND_NONE;
    }
    position->mover = (move->piece + 1) % position->piece_count;
}

void move_undo(malpan_position *position, const malpan_move *move)
{
    for (int i = 0; i < move->change_count; i++) {
        position->pieces[move->changes[i].piece] = move->changes[i].before;
    }
    if (move->vanishes) {
        position->ground[cell_index(position, move->from)] = GROUND_TILE;
    }
    position->mover = move->piece;
}

int64_t malpan_move_turn(const malpan_move *move)
{
    return move->turn;
}

int malpan_move_piece(const malpan_move *move)
{
    return move->piece + 1;
}

void malpan_move_from(const malpan_move *move, int *row, int *column)
{
    *row = move->from.row + move->game->origin;
    *column = move->from.column + move->game->origin;
}

void malpan_move_to(const malpan_move *move, int *row, int *column)
{
    *row = move->to.row + move->game->origin;
    *column = move->to.column + move->game->origin;
}
