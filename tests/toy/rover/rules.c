#include "toy/rover/rules.h"

static enum direction clockwise(enum direction direction)
{
    static const enum direction next[] = {[DIRECTION_RIGHT] = DIRECTION_DOWN,
                                          [DIRECTION_DOWN] = DIRECTION_LEFT,
                                          [DIRECTION_LEFT] = DIRECTION_UP,
                                          [DIRECTION_UP] = DIRECTION_RIGHT};
    return next[direction];
}

static bool find_move(const malpan_position *position, unsigned quirks, malpan_move *move)
{
    struct piece rover = position->pieces[0];
    enum direction way = rover.direction;
    for (int quarter = 0; quarter < 4; quarter++) {
        struct cell to = cell_ahead(rover.at, way);
        if (ground_at(position, to) == GROUND_TILE &&
            !(quarter == 2 && quirks & NEVER_TURNS_ROUND)) {
            *move = (malpan_move){.game = position->game,
                                  .from = rover.at,
                                  .to = to,
                                  .vanishes = true,
                                  .change_count = 1,
                                  .changes = {{0, rover, {.at = to, .direction = (uint8_t)way}}}};
            return true;
        }
        way = quirks & TURNS_ANTICLOCKWISE ? opposite(clockwise(way)) : clockwise(way);
    }
    return false;
}

static malpan_status walk(const malpan_position *start, unsigned quirks, int64_t *steps,
                          move_visitor visit, void *user)
{
    malpan_position *position = position_copy(start);
    malpan_status status = position ? MALPAN_OK : MALPAN_NO_MEMORY;
    malpan_move move;
    while (status == MALPAN_OK && find_move(position, quirks, &move)) {
        move.turn = ++*steps;
        move_apply(position, &move);
        status = !visit || visit(&move, position, user) ? MALPAN_OK : MALPAN_CANCELLED;
    }
    malpan_position_free(position);
    return status;
}

malpan_status rover_play(const malpan_position *start, unsigned quirks, malpan_result *result,
                         move_visitor visit, void *user)
{
    int64_t steps = 0;
    malpan_status status = walk(start, quirks, &steps, NULL, NULL);
    *result = (malpan_result){
        .proved = status == MALPAN_OK, .answer = steps, .least = steps, .most = steps};
    return status == MALPAN_OK && visit ? walk(start, quirks, &(int64_t){0}, visit, user) : status;
}
