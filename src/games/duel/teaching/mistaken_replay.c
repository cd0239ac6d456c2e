/* The moves of a mistaken two-player game, and the words for those that break a rule. */
#include "games/duel/teaching/mistaken_rules.h"

/* Facts that no true move has. */
enum { FROM_NO_TILE = 1 << 16, LEAVES_OPPONENT_STANDING = 1 << 17, LOSES_TILE = 1 << 18 };

static void describe_move(const malpan_move *move, translator words, struct text *out)
{
    if (move->facts & LOSES_TILE) {
        text_format(out, say(words, "the tile at [%d,%d] is not put back after a move tried first"),
                    move->from.row, move->from.column);
        return;
    }
    move->game->narrator->describe_move(move, words, out);
    if (move->facts & FROM_NO_TILE) {
        text_format(out, say(words, "; %c had no tile to stand on"), duel_player_name(move->piece));
    } else if (move->facts & LEAVES_OPPONENT_STANDING) {
        text_format(out, say(words, "; %c does not fall"), duel_player_name(1 - move->piece));
    }
}

/* A board cannot show a player outside it, so `start` is the position as the input gives it. */
static void describe_outside(const malpan_position *start, translator words, struct text *out)
{
    struct cell a = start->pieces[PLAYER_A].at;
    int player = on_board(start, cell_at(a.column, a.row)) ? PLAYER_B : PLAYER_A;
    struct cell at = start->pieces[player].at;
    text_format(out,
                say(words, "%c starts at [%d,%d], as drawn. The program reads that as [%d,%d], "
                           "which is outside the board, so it may crash or print anything."),
                duel_player_name(player), at.row, at.column, at.column, at.row);
}

/* An answer of -1 stands for ANY_ANSWER, which is no number for a page to hold. */
static void describe_end(const malpan_position *last, const malpan_result *result, translator words,
                         struct text *out)
{
    if (result->answer == -1) {
        describe_outside(last, words, out);
    } else {
        text_format(out, say(words, "The program's game is over, and it answers %lld."),
                    (long long)result->answer);
    }
}

static void describe_no_win(const malpan_position *last, const malpan_result *result,
                            translator words, struct text *out)
{
    (void)last;
    (void)result;
    text_add(out, say(words, "The program finds no game that A wins, and answers 0."));
}

static void describe_rounds(const malpan_position *last, const malpan_result *result,
                            translator words, struct text *out)
{
    (void)last;
    text_format(out,
                say(words, "The program counts a move by each player as one, and answers %lld."),
                (long long)result->answer);
}

static void describe_twice(const malpan_position *last, const malpan_result *result,
                           translator words, struct text *out)
{
    (void)last;
    text_format(out, say(words, "The program counts each of these moves twice, and answers %lld."),
                (long long)result->answer);
}

static void describe_dropped(const malpan_position *last, const malpan_result *result,
                             translator words, struct text *out)
{
    (void)last;
    text_format(out,
                say(words, "The program counts nothing after the first move, and answers %lld."),
                (long long)result->answer);
}

static void describe_lost_tiles(const malpan_position *last, const malpan_result *result,
                                translator words, struct text *out)
{
    (void)last;
    text_format(
        out,
        say(words,
            "Tiles that vanished while the program tried other moves are still missing from its board. Its game is over, and it answers %lld."),
        (long long)result->answer);
}

static void describe_result(const malpan_game *game, const malpan_result *result, translator words,
                            struct text *out)
{
    (void)game;
    if (result->answer == -1) {
        text_add(out, say(words, "the program may print anything"));
    } else {
        text_format(out, say(words, "the program answers %lld"), (long long)result->answer);
    }
}

enum mistaken_ending { PLAIN_END, NO_WIN_END, ROUNDS_END, TWICE_END, DROPPED_END, LOST_TILES_END };

static const char heading[] = N_("Move %lld: %s");
static const struct narrator narrators[] = {
    [PLAIN_END] = {heading, describe_move, describe_end, .describe_result = describe_result},
    [NO_WIN_END] = {heading, describe_move, describe_no_win, .describe_result = describe_result},
    [ROUNDS_END] = {heading, describe_move, describe_rounds, .describe_result = describe_result},
    [TWICE_END] = {heading, describe_move, describe_twice, .describe_result = describe_result},
    [DROPPED_END] = {heading, describe_move, describe_dropped, .describe_result = describe_result},
    [LOST_TILES_END] = {heading, describe_move, describe_lost_tiles,
                        .describe_result = describe_result},
};

/* Why the answer is not simply the number of moves in a finished game, if it is not. */
static enum mistaken_ending ending_of(const malpan_result *result, quirk_set quirks, bool a_wins)
{
    if (quirks & DROPS_RESULT && result->least > 0) {
        return DROPPED_END;
    }
    if (result->answer == result->least) {
        return PLAIN_END;
    }
    if (quirks & NO_WIN_GIVES_ZERO && !a_wins && result->answer == 0) {
        return NO_WIN_END;
    }
    if (quirks & COUNTS_TWICE && result->answer == 2 * result->least) {
        return TWICE_END;
    }
    bool in_rounds = quirks & (COUNTS_ROUNDS_BEGUN | COUNTS_WHOLE_ROUNDS);
    return in_rounds && result->answer < result->least ? ROUNDS_END : PLAIN_END;
}

static struct cell cell_of(int square)
{
    return cell_at(square / ROW_STRIDE - 1, square % ROW_STRIDE - 1);
}

/* A move takes away one tile at most, so each has a record of its own, in which nobody moves. */
static malpan_status record_lost_tiles(struct history *history, uint64_t tiles, int64_t turn)
{
    malpan_status status = MALPAN_OK;
    int mover = history->end->mover;
    for (; tiles && status == MALPAN_OK; tiles &= tiles - 1) {
        struct cell cell = cell_of(__builtin_ctzll(tiles));
        status = history_add(history, &(malpan_move){history->end->game, turn, mover, cell, cell,
                                                     .vanishes = true, .facts = LOSES_TILE});
    }
    history->end->mover = mover;
    return status;
}

static malpan_move record_step(const struct history *history, int to, int64_t turn,
                               quirk_set quirks)
{
    malpan_move move = duel_step(history->end, cell_of(to), turn);
    if (ground_at(history->end, move.from) != GROUND_TILE) {
        move.vanishes = false;
        move.facts = (move.facts & ~(unsigned)DUEL_DROPS) | FROM_NO_TILE;
    }
    if (move.facts & DUEL_DROPS && quirks & NEVER_FALLS) {
        move.facts |= LEAVES_OPPONENT_STANDING;
    }
    return move;
}

malpan_status duel_mistaken_history(struct history *history, const struct history *right,
                                    quirk_set quirks)
{
    malpan_status status = history_begin(history, right->start);
    if (status != MALPAN_OK) {
        return status;
    }
    history->narrator = &narrators[PLAIN_END];
    struct mistaken_duel state;
    if (!mistaken_duel_set_out(&state, right->start, quirks)) {
        history->result = (malpan_result){.proved = true, .answer = -1};
        return MALPAN_OK;
    }
    history->start->pieces[PLAYER_A].at = history->end->pieces[PLAYER_A].at = cell_of(state.own);
    history->start->pieces[PLAYER_B].at = history->end->pieces[PLAYER_B].at = cell_of(state.other);

    struct strategy strategy = strategy_of(right->start->game, quirks);
    struct prediction whole = mistaken_duel_predict(&strategy, state, 0);
    bool gives_one =
        quirks & DROPS_RESULT || (quirks & SHARED_START_GIVES_ONE && state.own == state.other);
    int length = gives_one && whole.length > 1 ? 1 : whole.length;
    bool lost_tiles = false;
    int64_t made = 0;
    for (; status == MALPAN_OK && made < length; made++) {
        int preferred =
            (size_t)made < right->count ? mistaken_duel_square(right->moves[made].to) : 0;
        int to = mistaken_duel_predict(&strategy, state, preferred).to;
        if (!to) {
            break;
        }
        uint64_t tiles = mistaken_duel_after(state, to).tiles;
        state = mistaken_duel_follow(&strategy, state, to);
        lost_tiles = lost_tiles || state.tiles != tiles;
        status = record_lost_tiles(history, tiles & ~state.tiles, made + 1);
        malpan_move move = record_step(history, to, made + 1, quirks);
        status = status == MALPAN_OK ? history_add(history, &move) : status;
    }
    history->result = (malpan_result){.proved = true,
                                      .answer = duel_mistaken_answer(right->start, quirks),
                                      .least = made,
                                      .most = made};
    history->narrator =
        &narrators[lost_tiles ? LOST_TILES_END
                              : ending_of(&history->result, quirks, whole.winner == PLAYER_A)];
    return status;
}
