/* The moves of a mistaken two-player game, and the words for those that break a rule. */
#include "games/duel/teaching/mistaken_rules.h"

/* Facts that no true move has. */
enum { FROM_NO_TILE = 1 << 16, LEAVES_OPPONENT_STANDING = 1 << 17 };

static void describe_move(const malpan_move *move, translator words, struct text *out)
{
    const char *player = move->piece == PLAYER_A ? "A" : "B";
    if (move->facts & FROM_NO_TILE) {
        text_format(out, say(words, "%s steps to [%d,%d], although it has no tile to stand on"),
                    player, move->to.row, move->to.column);
    } else if (move->facts & LEAVES_OPPONENT_STANDING) {
        text_format(out, say(words, "%s steps to [%d,%d], and the opponent does not fall"), player,
                    move->to.row, move->to.column);
    } else {
        move->game->narrator->describe_move(move, words, out);
    }
}

/* An answer of -1 stands for ANY_ANSWER, which is no number for a page to hold. */
static void describe_end(const malpan_position *last, const malpan_result *result, translator words,
                         struct text *out)
{
    (void)last;
    if (result->answer == -1) {
        text_add(
            out,
            say(words,
                "The program puts a player outside the board, so it may crash or print anything."));
    } else if (result->answer == 0 && result->least > 0) {
        text_add(out, say(words, "The program finds no game that A wins, and answers 0."));
    } else {
        text_format(out, say(words, "The program's game is over, and it answers %lld."),
                    (long long)result->answer);
    }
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

static const struct narrator narrator = {
    .heading = N_("Move %lld: %s"),
    .describe_move = describe_move,
    .describe_end = describe_end,
    .describe_result = describe_result,
};

static struct cell cell_of(int square)
{
    return cell_at(square / ROW_STRIDE - 1, square % ROW_STRIDE - 1);
}

static malpan_move record_step(const struct history *history, int to, quirk_set quirks)
{
    malpan_move move = duel_step(history->end, cell_of(to), (int64_t)history->count + 1);
    if (ground_at(history->end, move.from) != GROUND_TILE) {
        move.vanishes = false;
        move.facts |= FROM_NO_TILE;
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
    history->narrator = &narrator;
    struct mistaken_duel state;
    if (!mistaken_duel_set_out(&state, right->start, quirks)) {
        history->result = (malpan_result){.proved = true, .answer = -1};
        return MALPAN_OK;
    }
    history->start->pieces[PLAYER_A].at = history->end->pieces[PLAYER_A].at = cell_of(state.own);
    history->start->pieces[PLAYER_B].at = history->end->pieces[PLAYER_B].at = cell_of(state.other);

    struct strategy strategy = strategy_of(right->start->game, quirks);
    int length = mistaken_duel_predict(&strategy, state, 0).length;
    if (quirks & SHARED_START_GIVES_ONE && state.own == state.other && length > 1) {
        length = 1;
    }
    while (status == MALPAN_OK && history->count < (size_t)length) {
        size_t next = history->count;
        int preferred = next < right->count ? mistaken_duel_square(right->moves[next].to) : 0;
        int to = mistaken_duel_predict(&strategy, state, preferred).to;
        if (!to) {
            break;
        }
        malpan_move move = record_step(history, to, quirks);
        status = history_add(history, &move);
        state = mistaken_duel_after(state, to);
    }
    history->result = (malpan_result){.proved = true,
                                      .answer = duel_mistaken_answer(right->start, quirks),
                                      .least = (int64_t)history->count,
                                      .most = (int64_t)history->count};
    return status;
}
