/* The moves of a mistaken newgame, and the words for those that break a rule. */
#include <string.h>

#include "games/newgame/teaching/mistaken_rules.h"

/* A move that breaks a rule has its place in this list, from 1, among its facts. */
enum { BROKEN_RULE_SHIFT = 16 };
static const struct broken_rule {
    quirk_set quirks;
    const char *sentence;
} broken_rules[] = {
    {PLAYS_OTHER_GAME, N_("piece %d moves although it is not at the bottom")},
    {BOUNCE_STAYS, N_("piece %d turns round but does not step")},
    {BOUNCE_ENTERS_BLUE, N_("piece %d turns round and steps onto blue")},
    {BOUNCE_FORGETS, N_("piece %d steps back but goes on facing the old way")},
    {STUCK_KEEPS_DIRECTION, N_("piece %d is blocked both ways and goes on facing the old way")},
    {STUCK_ON_RED_REVERSES, N_("piece %d is blocked both ways, yet its stack is reversed")},
    {BOUNCE_IGNORES_RED, N_("piece %d turns round and steps onto red, but nothing is reversed")},
    {BOUNCE_TURNS_CARRIED | BOUNCE_ALIGNS_CARRIED,
     N_("piece %d turns round, and what it carries turns too")},
    {STEP_ALIGNS_CARRIED, N_("piece %d steps, and makes what it carries face the same way")},
    {CARRIES_WHOLE_STACK, N_("piece %d takes the pieces under it along too")},
    {RED_REVERSES_TOGETHER | RED_REVERSES_APART,
     N_("piece %d steps onto red, and the pieces already there change places too")},
    {RED_IGNORED, N_("piece %d steps onto red, but nothing is reversed")},
    {WHITE_REVERSES, N_("piece %d steps onto white, and the moving pieces are reversed")},
    {LANDS_UNDERNEATH, N_("piece %d goes under the pieces already there")},
};

static void describe_move(const malpan_move *move, translator words, struct text *out)
{
    unsigned broken = move->facts >> BROKEN_RULE_SHIFT;
    if (!broken) {
        move->game->narrator->describe_move(move, words, out);
    } else if (move->facts & NEWGAME_SKIPPED) {
        text_format(out, say(words, "piece %d is skipped for not being at the bottom"),
                    move->piece + 1);
    } else {
        text_format(out, say(words, broken_rules[broken - 1].sentence), move->piece + 1);
    }
}

static void describe_end(const malpan_position *last, const malpan_result *result, translator words,
                         struct text *out)
{
    (void)last;
    if (result->answer == -1) {
        text_add(out, say(words, "The program sees no end before its last turn, and answers -1."));
    } else {
        text_format(out, say(words, "The program ends the game in turn %lld, and answers %lld."),
                    (long long)result->least, (long long)result->answer);
    }
}

static void describe_result(const malpan_game *game, const malpan_result *result, translator words,
                            struct text *out)
{
    (void)game;
    text_format(out, say(words, "the program answers %lld"), (long long)result->answer);
}

static const struct narrator narrator = {
    .heading = N_("Turn %lld: %s"),
    .describe_move = describe_move,
    .describe_end = describe_end,
    .describe_result = describe_result,
};

static struct piece piece_of(const struct mistaken_newgame *state, int piece)
{
    struct mistaken_piece packed = state->pieces[piece];
    return (struct piece){cell_at(packed.square / ROW_STRIDE - 1, packed.square % ROW_STRIDE - 1),
                          packed.level, packed.direction};
}

/* Would the move have come out as `after` with other quirks? */
static bool comes_to_the_same(struct mistaken_newgame before, int piece, quirk_set quirks,
                              const struct mistaken_newgame *after, unsigned *facts)
{
    before.quirks = quirks;
    *facts = mistaken_newgame_move(&before, piece);
    return memcmp(before.pieces, after->pieces, sizeof before.pieces) == 0;
}

/* The true facts if the move is a true one. Otherwise it blames a quirk without which the move
 * would have gone another way, or failing that any that the program has. */
static unsigned facts_of(const struct mistaken_newgame *before, int piece,
                         const struct mistaken_newgame *after, unsigned facts)
{
    unsigned other_facts;
    if (comes_to_the_same(*before, piece, 0, after, &other_facts)) {
        return other_facts & (facts | ~(unsigned)NEWGAME_ENDS);
    }
    unsigned blamed = 0;
    for (unsigned i = 0; i < COUNT_OF(broken_rules); i++) {
        if (before->quirks & broken_rules[i].quirks) {
            blamed = i + 1;
            quirk_set others = before->quirks & ~broken_rules[i].quirks;
            if (!comes_to_the_same(*before, piece, others, after, &other_facts)) {
                break;
            }
        }
    }
    return facts | blamed << BROKEN_RULE_SHIFT;
}

static void add_change(malpan_move *move, const struct mistaken_newgame *before,
                       const struct mistaken_newgame *after, int piece)
{
    move->changes[move->change_count++] =
        (struct change){(int16_t)piece, piece_of(before, piece), piece_of(after, piece)};
}

static malpan_move record_move(struct mistaken_newgame *state, const malpan_game *game, int turn,
                               int piece)
{
    struct mistaken_newgame before = *state;
    unsigned facts = mistaken_newgame_move(state, piece);
    malpan_move move = {.game = game,
                        .turn = turn,
                        .piece = piece,
                        .from = piece_of(&before, piece).at,
                        .to = piece_of(state, piece).at,
                        .facts = facts_of(&before, piece, state, facts)};
    if (facts & NEWGAME_SKIPPED) {
        return move;
    }
    /* The mover and its load from the bottom up, and then whatever else was disturbed. */
    bool listed[MOST_PIECES] = {false};
    struct mistaken_piece mover = before.pieces[piece];
    for (int level = mover.level; level < before.heights[mover.square]; level++) {
        for (int i = 0; i < state->piece_count; i++) {
            if (before.pieces[i].square == mover.square && before.pieces[i].level == level) {
                add_change(&move, &before, state, i);
                listed[i] = true;
            }
        }
    }
    for (int i = 0; i < state->piece_count; i++) {
        if (!listed[i] && memcmp(&before.pieces[i], &state->pieces[i], sizeof mover) != 0) {
            add_change(&move, &before, state, i);
        }
    }
    return move;
}

malpan_status newgame_mistaken_history(struct history *history, const struct history *right,
                                       quirk_set quirks)
{
    malpan_status status = history_begin(history, right->start);
    if (status != MALPAN_OK) {
        return status;
    }
    history->narrator = &narrator;
    struct mistaken_newgame state;
    mistaken_newgame_set_out(&state, right->start, quirks);
    int pieces = state.piece_count;
    for (int piece = 0; piece < pieces; piece++) {
        history->start->pieces[piece] = history->end->pieces[piece] = piece_of(&state, piece);
    }
    struct mistaken_newgame whole_game = state;
    int moves;
    int64_t answer = mistaken_newgame_play(&whole_game, &moves);
    int turns = (moves + pieces - 1) / pieces;
    history->result = (malpan_result){
        .proved = true, .answer = answer, .least = turns, .most = answer == -1 ? INT64_MAX : turns};
    for (int i = 0; i < moves && status == MALPAN_OK; i++) {
        malpan_move move = record_move(&state, right->start->game, i / pieces + 1, i % pieces);
        status = history_add(history, &move);
    }
    return status;
}
