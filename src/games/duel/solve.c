/*
 * Answers, best lines and analyses, all built from the search's one question: is this position
 * worth at least so much? Whatever has been proved about a position is a range of scores.
 */
#include "games/duel/solve.h"

#include <assert.h>

#include "games/duel/format.h"
#include "games/duel/search/search.h"

static bool has_winner(const malpan_position *position)
{
    return position->game->variant == DUEL_PLATFORMS;
}

/* The score of a game that lasts for `length` more moves. */
static int score_of(const malpan_position *position, int length)
{
    bool hurries = has_winner(position) ? length % 2 == 1 : position->mover == PLAYER_A;
    return hurries ? win_in(length) : lose_in(length);
}

/* What the rules alone tell. It is exact wherever the search may not be asked. */
static struct range first_range(const malpan_position *position)
{
    malpan_move moves[MAX_CHOICES];
    if (duel_legal_moves(position, 1, moves) == 0) {
        return exactly(score_of(position, 0));
    }
    if (moves[0].facts & DUEL_DROPS) {
        return exactly(win_in(1));
    }
    if (has_winner(position)) {
        return (struct range){lose_in(2), win_in(1)};
    }
    int shortest = score_of(position, 1);
    int longest = score_of(position, duel_tile_count(position));
    return (struct range){smaller(shortest, longest), larger(shortest, longest)};
}

/* Moves both ends inwards to scores that a game from here can really have. */
static struct range tighten(const malpan_position *position, struct range range)
{
    if (!has_winner(position)) {
        return range;
    }
    int tiles = duel_tile_count(position);
    int slowest_win = win_in(tiles - 1 + tiles % 2);
    int slowest_loss = lose_in(tiles - tiles % 2);
    if (range.low > slowest_loss) {
        range.low = larger(range.low, slowest_win);
    }
    if (range.high < slowest_win) {
        range.high = smaller(range.high, slowest_loss);
    }
    range.low += score_of(position, score_length(range.low)) != range.low;
    range.high -= score_of(position, score_length(range.high)) != range.high;
    return range;
}

/* Words a range as a result, leaving the counts of work as they are. */
static void describe(const malpan_position *position, struct range range, malpan_result *result)
{
    bool decided = range.low > 0 || range.high < 0;
    int ends[] = {score_length(range.low), score_length(range.high)};
    result->proved = range.low == range.high;
    result->least = smaller(ends[0], ends[1]);
    result->most = decided ? larger(ends[0], ends[1]) : duel_tile_count(position);
    result->answer = result->proved ? result->least : 0;
    result->winner = 0;
    if (decided && has_winner(position)) {
        result->winner = (range.low > 0) == (position->mover == PLAYER_A) ? 'A' : 'B';
    }
}

/* The score to ask about next: above `range.low`, and no higher than `range.high`. */
static int next_target(const malpan_position *position, struct range range)
{
    if (!has_winner(position)) {
        /* These games are short, and a question about a short game is cheap. */
        return range.low > 0 ? range.high : range.low + 1;
    }
    if (range.low < 0 && range.high > 0) {
        return win_in(duel_tile_count(position));
    }
    /* Most games end well before the longest that is proved, and a question is the cheaper the
     * further it is from the truth. So it strides a quarter of the way in from that end. */
    int stride = (range.high - range.low) / 8 * 2;
    return range.low > 0 ? range.low + 1 + stride : range.high - stride;
}

struct range duel_narrow(struct search *search, const malpan_position *position, struct range range,
                         malpan_result *shown)
{
    range = range_meet(range, first_range(position));
    for (;;) {
        range = tighten(position, range);
        assert(range.low <= range.high);
        if (shown) {
            describe(position, range, shown);
        }
        if (range.low == range.high || !search_goes_on(search)) {
            return range;
        }
        int target = next_target(position, range);
        assert(range.low < target && target <= range.high);
        range = range_meet(range, search_test(search, position, target));
    }
}

malpan_status duel_solve_without(const malpan_position *position, const malpan_options *options,
                                 unsigned without, malpan_result *result)
{
    struct search search;
    search_open(&search, options, without, result);
    duel_narrow(&search, position, ANY_SCORE, result);
    search_close(&search);
    return result->proved ? MALPAN_OK : search.status;
}

malpan_status duel_solve(const malpan_position *position, const malpan_options *options,
                         malpan_result *result)
{
    return duel_solve_without(position, options, 0, result);
}

malpan_status duel_prove(const malpan_position *position, const malpan_options *options,
                         malpan_result *result, struct text *out)
{
    assert(has_winner(position) && position->mover == PLAYER_A);
    struct search search;
    search_open(&search, options, 0, result);
    int score = duel_narrow(&search, position, ANY_SCORE, result).low;
    text_add(out, "malpan-proof 2\nplatforms\n");
    duel_write_plain(position, out);
    text_format(out, "answer %d\n", score_length(score));
    if (same_cell(position->pieces[PLAYER_A].at, position->pieces[PLAYER_B].at)) {
        text_add(out, "A:\nB:");
    } else if (search.status == MALPAN_OK) {
        search_prove(&search, position, score, out);
    }
    text_add(out, "\nend\n");
    search_close(&search);
    return search.status == MALPAN_OK && out->failed ? MALPAN_NO_MEMORY : search.status;
}

/* Does `move` keep all that the position is worth, which is `score`? */
static bool keeps_score(struct search *search, malpan_position *position, const malpan_move *move,
                        int score)
{
    int allowed = score_after(score);
    move_apply(position, move);
    struct range range = first_range(position);
    if (range.low <= allowed && allowed < range.high) {
        range = search_test(search, position, allowed + 1);
    }
    move_undo(position, move);
    return range.high <= allowed;
}

/* Writes where each move of the best line goes, and plays them on `position`. */
static void find_line(struct search *search, malpan_position *position, int score,
                      struct cell line[DUEL_MAX_MOVES])
{
    for (; score_length(score) > 0 && search->status == MALPAN_OK; score = score_after(score)) {
        malpan_move moves[MAX_CHOICES];
        int count = duel_legal_moves(position, 1, moves);
        assert(count > 0);
        int choice = 0;
        while (choice < count - 1 && !keeps_score(search, position, &moves[choice], score)) {
            choice++;
        }
        *line++ = moves[choice].to;
        move_apply(position, &moves[choice]);
    }
}

static malpan_status visit_line(const malpan_position *start, const struct cell *line, int length,
                                move_visitor visit, void *user)
{
    malpan_position *position = position_copy(start);
    malpan_status status = position ? MALPAN_OK : MALPAN_NO_MEMORY;
    for (int i = 0; i < length && status == MALPAN_OK; i++) {
        malpan_move move = duel_step(position, line[i], i + 1);
        move_apply(position, &move);
        status = visit(&move, position, user) ? MALPAN_OK : MALPAN_CANCELLED;
    }
    malpan_position_free(position);
    return status;
}

/* The whole line is found before any of it is shown, so a time limit never leaves half a game. */
malpan_status duel_play(const malpan_position *position, const malpan_options *options,
                        malpan_result *result, move_visitor visit, void *user)
{
    struct search search;
    search_open(&search, options, 0, result);
    int score = duel_narrow(&search, position, ANY_SCORE, result).low;
    struct cell line[DUEL_MAX_MOVES] = {{0}};
    malpan_position *board = position_copy(position);
    if (board) {
        find_line(&search, board, score, line);
    }
    malpan_status status = board ? search.status : MALPAN_NO_MEMORY;
    malpan_position_free(board);
    search_close(&search);
    return status == MALPAN_OK ? visit_line(position, line, score_length(score), visit, user)
                               : status;
}

/* What `move` is worth to its maker. No move is worth more than the position, `whole`. */
static struct range judge_move(struct search *search, malpan_position *position,
                               const malpan_move *move, struct range whole)
{
    move_apply(position, move);
    struct range after =
        duel_narrow(search, position, (struct range){score_after(whole.high), WIN}, NULL);
    move_undo(position, move);
    return range_before(after);
}

malpan_status duel_analyze(const malpan_position *position, const malpan_options *options,
                           struct analysis *analysis)
{
    *analysis = (struct analysis){0};
    malpan_position *board = position_copy(position);
    if (!board) {
        return MALPAN_NO_MEMORY;
    }
    struct search search;
    search_open(&search, options, 0, &analysis->result);
    struct range whole = duel_narrow(&search, position, ANY_SCORE, &analysis->result);
    malpan_move moves[MAX_CHOICES];
    analysis->count = duel_legal_moves(position, 1, moves);
    for (int i = 0; i < analysis->count; i++) {
        struct range range = judge_move(&search, board, &moves[i], whole);
        struct rated_move *choice = &analysis->choices[i];
        choice->to = moves[i].to;
        choice->best = range.low >= whole.high;
        describe(position, range, &choice->outcome);
    }
    search_close(&search);
    malpan_position_free(board);
    return search.status;
}
