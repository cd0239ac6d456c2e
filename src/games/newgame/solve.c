/*
 * A newgame has no choices, so once a position comes back at the end of a turn the game is going
 * round for ever. To see that in bounded memory we take a snapshot now and then, and watch for
 * any of the latest snapshots to return. The gaps between snapshots grow with the game, so sooner
 * or later a snapshot is both on the cycle and kept for a whole lap of it.
 */
#include "games/newgame/solve.h"

#include "games/newgame/packed.h"
#include "os/threads.h"

/* A gap is LEAST_GAP turns, and one more for every GROWTH turns played. */
enum { LEAST_GAP = 16, GROWTH = 8, MOVES_BETWEEN_POLLS = 1 << 20 };

struct newgame_solver {
    const malpan_position *position;
    const malpan_options *options;
    malpan_result *result;
    double started;
    uint64_t next_poll; /* in moves played */
    malpan_status status;
    int64_t cycle; /* its length, once a snapshot's position has returned */
};

static void count_turns(struct newgame_solver *solver, int64_t turns)
{
    malpan_result *result = solver->result;
    result->positions += (uint64_t)turns * (uint64_t)solver->position->piece_count;
    if (result->positions >= solver->next_poll && solver->status == MALPAN_OK) {
        solver->next_poll = result->positions + MOVES_BETWEEN_POLLS;
        solver->status = options_poll(solver->options, solver->started, result);
    }
}

/* packed_until, polling now and then. */
static enum packed_stop play_until(struct newgame_solver *solver, struct packed_game *game,
                                   int64_t last)
{
    int64_t stride = MOVES_BETWEEN_POLLS / solver->position->piece_count;
    enum packed_stop stop = PACKED_GOES_ON;
    while (stop == PACKED_GOES_ON && game->turn < last && solver->status == MALPAN_OK) {
        int64_t before = game->turn;
        stop = packed_until(game, last - before > stride ? before + stride : last, &solver->cycle);
        if (!solver->result->proved && stop == PACKED_GOES_ON) {
            solver->result->least = game->turn + 1;
        }
        count_turns(solver, game->turn - before);
    }
    return stop;
}

static int64_t capped_sum(int64_t turn, int64_t more, int64_t cap)
{
    return more < cap - turn ? turn + more : cap;
}

static void find_answer(struct newgame_solver *solver, struct packed_game *game)
{
    int64_t limit = solver->options->max_turns;
    enum packed_stop stop = PACKED_GOES_ON;
    while (stop == PACKED_GOES_ON && game->turn < limit && solver->status == MALPAN_OK) {
        packed_snapshot(game);
        stop = play_until(solver, game,
                          capped_sum(game->turn, LEAST_GAP + game->turn / GROWTH, limit));
    }
    if (stop == PACKED_GOES_ON && game->turn < limit) {
        return;
    }
    malpan_result *result = solver->result;
    solver->status = MALPAN_OK; /* an answer in hand outranks a late request to stop */
    result->proved = true;
    result->answer = stop == PACKED_ENDED ? game->turn : -1;
    if (stop == PACKED_ENDED) {
        result->least = result->most = game->turn;
    } else if (stop == PACKED_REPEATED) {
        result->least = INT64_MAX;
    } else {
        result->least = capped_sum(limit, 1, INT64_MAX);
    }
}

/* A repeat may fall between snapshots. But if a repeat came within the limit, then the position at
 * the limit is on the cycle, and returns within as many turns again. */
static void find_late_cycle(struct newgame_solver *solver, struct packed_game *game)
{
    packed_snapshot(game);
    play_until(solver, game, capped_sum(game->turn, game->turn, INT64_MAX));
}

/* Two games that are one cycle apart first agree where the cycle starts. */
static void measure_cycle(struct newgame_solver *solver, int64_t length)
{
    struct packed_game behind = {0};
    struct packed_game ahead = {0};
    if (packed_begin(&behind, solver->position) != MALPAN_OK ||
        packed_begin(&ahead, solver->position) != MALPAN_OK) {
        solver->status = MALPAN_NO_MEMORY;
    }
    play_until(solver, &ahead, length);
    while (solver->status == MALPAN_OK && !packed_equal(&behind, &ahead)) {
        packed_until(&behind, behind.turn + 1, &solver->cycle);
        packed_until(&ahead, ahead.turn + 1, &solver->cycle);
        count_turns(solver, 2);
    }
    if (solver->status == MALPAN_OK && ahead.turn <= solver->options->max_turns) {
        solver->result->cycle_start = behind.turn;
        solver->result->cycle_length = length;
    }
    packed_free(&behind);
    packed_free(&ahead);
}

static malpan_status solve(const malpan_position *position, const malpan_options *options,
                           malpan_result *result, bool wants_cycle)
{
    *result = (malpan_result){.least = 1, .most = INT64_MAX};
    struct packed_game game;
    struct newgame_solver solver = {.position = position,
                                    .options = options,
                                    .result = result,
                                    .started = os_clock(),
                                    .next_poll = MOVES_BETWEEN_POLLS,
                                    .status = packed_begin(&game, position)};
    if (solver.status == MALPAN_OK) {
        find_answer(&solver, &game);
    }
    if (wants_cycle && result->answer == -1 && solver.cycle == 0) {
        find_late_cycle(&solver, &game);
    }
    packed_free(&game);
    if (wants_cycle && solver.cycle > 0 && solver.status == MALPAN_OK) {
        measure_cycle(&solver, solver.cycle);
    }
    result->seconds = os_clock() - solver.started;
    return solver.status;
}

malpan_status newgame_solve(const malpan_position *position, const malpan_options *options,
                            malpan_result *result)
{
    malpan_status status =
        solve(position, options, result, options->max_turns == MALPAN_NO_TURN_LIMIT);
    /* A stop that comes while the cycle is being measured costs only that. */
    return result->proved && status != MALPAN_NO_MEMORY ? MALPAN_OK : status;
}

malpan_status newgame_play(const malpan_position *position, const malpan_options *options,
                           malpan_result *result, move_visitor visit, void *user)
{
    double started = os_clock();
    malpan_status status = solve(position, options, result, true);
    if (status != MALPAN_OK) {
        return status;
    }
    int64_t last_turn =
        result->cycle_length > 0 ? result->cycle_start + result->cycle_length : options->max_turns;
    struct newgame game;
    status = newgame_set_out(&game, position);
    for (int64_t played = 0; status == MALPAN_OK; played++) {
        int64_t turn = played / position->piece_count + 1;
        if (turn > last_turn) {
            break;
        }
        malpan_move move = newgame_move(&game, turn);
        if (!visit(&move, game.position, user)) {
            status = MALPAN_CANCELLED;
        } else if (move.facts & NEWGAME_ENDS) {
            break;
        } else if (played % 1024 == 1023 || options->time_limit > 0) { /* a visit may be slow */
            status = options_poll(options, started, result);
        }
    }
    newgame_free(&game);
    return status;
}
