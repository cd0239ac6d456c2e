#include "games/duel/narrator.h"

#include "games/duel/rules.h"

const char *duel_direction_name(struct cell from, struct cell to)
{
    if (to.row != from.row) {
        return to.row < from.row ? N_("up") : N_("down");
    }
    return to.column < from.column ? N_("left") : N_("right");
}

static void describe_move(const malpan_move *move, translator words, struct text *out)
{
    const char *sentence =
        move->facts & DUEL_JOINS
            ? N_("%c at [%d,%d] steps %s to [%d,%d], onto the tile where %c stands")
        : move->facts & DUEL_DROPS
            ? N_("%c at [%d,%d] steps %s to [%d,%d], and the tile vanishes under %c")
            : N_("%c at [%d,%d] steps %s to [%d,%d]");
    text_format(out, say(words, sentence), duel_player_name(move->piece), move->from.row,
                move->from.column, say(words, duel_direction_name(move->from, move->to)),
                move->to.row, move->to.column, duel_player_name(1 - move->piece));
}

static bool mover_fell(const malpan_position *last)
{
    return ground_at(last, last->pieces[last->mover].at) != GROUND_TILE;
}

void duel_describe_no_move(const malpan_position *position, translator words, struct text *out)
{
    text_format(out,
                mover_fell(position) ? say(words, "%c has no tile to stand on.")
                                     : say(words, "%c has nowhere to step."),
                duel_player_name(position->mover));
}

static void describe_end(const malpan_position *last, const malpan_result *result, translator words,
                         struct text *out)
{
    char mover = duel_player_name(last->mover);
    char other = duel_player_name(1 - last->mover);
    long long answer = result->answer;
    if (!last->game->two_player->has_winner) {
        text_format(out,
                    say(words, "%c has nowhere to step, so the game ends. The answer is %lld."),
                    mover, answer);
    } else if (mover_fell(last)) {
        text_format(out, say(words, "%c has no tile to stand on, so %c wins. The answer is %lld."),
                    mover, other, answer);
    } else {
        text_format(out, say(words, "%c has nowhere to step, so %c wins. The answer is %lld."),
                    mover, other, answer);
    }
}

static const char *name_end(const malpan_position *last, const malpan_result *result)
{
    (void)result;
    return mover_fell(last) ? "fell" : "stuck";
}

static void describe_result(const malpan_game *game, const malpan_result *result, translator words,
                            struct text *out)
{
    (void)game;
    long long least = result->proved ? result->answer : result->least;
    long long most = result->most < DUEL_MAX_MOVES ? result->most : DUEL_MAX_MOVES;
    bool one = least == 1;
    if (result->proved && result->winner) {
        text_format(out, say(words, one ? N_("%c wins in %lld move") : N_("%c wins in %lld moves")),
                    result->winner, least);
    } else if (result->proved) {
        text_format(
            out, say(words, one ? N_("the game lasts %lld move") : N_("the game lasts %lld moves")),
            least);
    } else if (result->winner) {
        text_format(out, say(words, "%c wins, in %lld to %lld moves"), result->winner, least, most);
    } else {
        text_format(out, say(words, "the game lasts %lld to %lld moves"), least, most);
    }
}

const struct narrator duel_narrator = {
    .heading = N_("Move %lld: %s"),
    .describe_move = describe_move,
    .describe_end = describe_end,
    .name_end = name_end,
    .describe_result = describe_result,
};
