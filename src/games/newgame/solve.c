/*
 * A newgame has no choices, so once a position comes back at the end of a turn the game is going
 * round for ever. To see that in bounded memory we note a position now and then, and watch for
 * any of the latest notes to return. The gaps between notes grow with the game, so sooner or later
 * a note is both on the cycle and kept for a whole lap of it.
 */
#include "games/newgame/solve.h"

#include "games/newgame/run.h"
#include "os/threads.h"

/* A gap is LEAST_GAP turns, and one more for every GROWTH turns played. */
enum { LEAST_GAP = 16, GROWTH = 8, MOVES_BETWEEN_POLLS = 1 << 20 };

struct search {
    const malpan_position *position;
    const malpan_options *options;
    malpan_result *result;
    double started;
    uint64_t next_poll; /* in moves played */
    malpan_status status;
    int64_t cycle; /* its length, once a noted position has returned */
};

static void count_turns(struct search *search, int64_t turns)
{
    malpan_result *result = search->result;
    result->positions += (uint64_t)turns * (uint64_t)search->position->piece_count;
    if (result->positions >= search->next_poll && search->status == MALPAN_OK) {
        search->next_poll = result->positions + MOVES_BETWEEN_POLLS;
        search->status = options_poll(search->options, search->started, result);
    }
}

/* run_until, with an eye on the clock. */
static enum run_stop play_until(struct search *search, struct run *run, int64_t last)
{
    int64_t stride = MOVES_BETWEEN_POLLS / search->position->piece_count;
    enum run_stop stop = RUN_GOES_ON;
    while (stop == RUN_GOES_ON && run->turn < last && search->status == MALPAN_OK) {
        int64_t before = run->turn;
        stop = run_until(run, last - before > stride ? before + stride : last, &search->cycle);
        if (!search->result->proved && stop == RUN_GOES_ON) {
            search->result->least = run->turn + 1;
        }
        count_turns(search, run->turn - before);
    }
    return stop;
}

static int64_t capped_sum(int64_t turn, int64_t more, int64_t cap)
{
    return more < cap - turn ? turn + more : cap;
}

static void find_answer(struct search *search, struct run *run)
{
    int64_t limit = search->options->max_turns;
    enum run_stop stop = RUN_GOES_ON;
    while (stop == RUN_GOES_ON && run->turn < limit && search->status == MALPAN_OK) {
        run_note(run);
        stop =
            play_until(search, run, capped_sum(run->turn, LEAST_GAP + run->turn / GROWTH, limit));
    }
    if (stop == RUN_GOES_ON && run->turn < limit) {
        return;
    }
    malpan_result *result = search->result;
    search->status = MALPAN_OK; /* an answer in hand outranks a late request to stop */
    result->proved = true;
    result->answer = stop == RUN_ENDED ? run->turn : -1;
    if (stop == RUN_ENDED) {
        result->least = result->most = run->turn;
    } else if (stop == RUN_REPEATED) {
        result->least = INT64_MAX;
    } else {
        result->least = capped_sum(limit, 1, INT64_MAX);
    }
}

/* A repeat may fall between notes. But if a repeat came within the limit, then the position at the
 * limit is on the cycle, and returns within as many turns again. */
static void find_late_cycle(struct search *search, struct run *run)
{
    run_note(run);
    play_until(search, run, capped_sum(run->turn, run->turn, INT64_MAX));
}

/* Two games that are one cycle apart first agree where the cycle starts. */
static void measure_cycle(struct search *search, int64_t length)
{
    struct run behind = {0};
    struct run ahead = {0};
    if (run_begin(&behind, search->position) != MALPAN_OK ||
        run_begin(&ahead, search->position) != MALPAN_OK) {
        search->status = MALPAN_NO_MEMORY;
    }
    play_until(search, &ahead, length);
    while (search->status == MALPAN_OK && !runs_agree(&behind, &ahead)) {
        run_until(&behind, behind.turn + 1, &search->cycle);
        run_until(&ahead, ahead.turn + 1, &search->cycle);
        count_turns(search, 2);
    }
    if (search->status == MALPAN_OK && ahead.turn <= search->options->max_turns) {
        search->result->cycle_start = behind.turn;
        search->result->cycle_length = length;
    }
    run_free(&behind);
    run_free(&ahead);
}

static malpan_status solve(const malpan_position *position, const malpan_options *options,
                           malpan_result *result, bool wants_cycle)
{
    *result = (malpan_result){.least = 1, .most = INT64_MAX};
    struct run run;
    struct search search = {.position = position,
                            .options = options,
                            .result = result,
                            .started = os_clock(),
                            .next_poll = MOVES_BETWEEN_POLLS,
                            .status = run_begin(&run, position)};
    if (search.status == MALPAN_OK) {
        find_answer(&search, &run);
    }
    if (wants_cycle && result->answer == -1 && search.cycle == 0) {
        find_late_cycle(&search, &run);
    }
    run_free(&run);
    if (wants_cycle && search.cycle > 0 && search.status == MALPAN_OK) {
        measure_cycle(&search, search.cycle);
    }
    result->seconds = os_clock() - search.started;
    return search.status;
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
    struct table table;
    status = table_set_out(&table, position);
    for (int64_t played = 0; status == MALPAN_OK; played++) {
        int64_t turn = played / position->piece_count + 1;
        if (turn > last_turn) {
            break;
        }
        malpan_move move = newgame_move(&table, turn);
        if (!visit(&move, table.position, user)) {
            status = MALPAN_CANCELLED;
        } else if (move.facts & NEWGAME_ENDS) {
            break;
        } else if (played % 1024 == 1023 || options->time_limit > 0) { /* a visit may be slow */
            status = options_poll(options, started, result);
        }
    }
    table_free(&table);
    return status;
}
