/* The moves of a mistaken newgame, and the words for those that break a rule. */
#include <string.h>

#include "games/newgame/narrator.h"
#include "games/newgame/teaching/mistaken_rules.h"

/* A move that breaks a rule has its place in this list, from 1, among its facts. */
enum { BROKEN_RULE_SHIFT = 16 };
static const struct broken_rule {
    quirk_set quirks;
    const char *clause; /* follows what the piece did, and may take the way that it then faces */
} broken_rules[] = {
    {PLAYS_OTHER_GAME, N_("; it is not at the bottom, yet it is not skipped")},
    {BOUNCE_STAYS, N_("; it does not step back")},
    {BOUNCE_ENTERS_BLUE, N_("; that cell is blue")},
    {BOUNCE_FORGETS, N_("; afterwards it faces %s again")},
    {STUCK_KEEPS_DIRECTION, N_("; it is blocked both ways, and has not turned round")},
    {STUCK_ON_RED_REVERSES,
     N_("; it is blocked both ways, yet it and what it carries are reversed")},
    {RED_OF_CELL_LEFT,
     N_("; the order of the pieces goes by the colour of the cell that it leaves")},
    {BOUNCE_IGNORES_RED | RED_IGNORED, N_("; that cell is red, but nothing is reversed")},
    {BOUNCE_TURNS_CARRIED, N_("; what it carries turns round too")},
    {BOUNCE_ALIGNS_CARRIED | STEP_ALIGNS_CARRIED, N_("; what it carries is made to face its way")},
    {CARRIES_WHOLE_STACK, N_("; the pieces under it are taken along too")},
    {RED_REVERSES_TOGETHER, N_("; that cell is red, and the whole stack there is reversed")},
    {RED_REVERSES_APART, N_("; that cell is red, and the pieces already there are reversed too")},
    {WHITE_REVERSES, N_("; the moving pieces are reversed as if on red")},
    {LANDS_UNDERNEATH, N_("; it goes under the pieces already there")},
    {0, N_("; that breaks the rules")}, /* by two quirks, of which either is enough */
};

static void describe_broken_move(const malpan_move *move, const char *clause, translator words,
                                 struct text *out)
{
    struct change mover = move->changes[0];
    struct cell_name from = newgame_name_cell(move->from);
    const char *facing = say(words, newgame_direction_names[mover.after.direction]);
    if (same_cell(move->from, move->to)) {
        text_format(out, say(words, "piece %d at %s stays, and ends up facing %s"), move->piece + 1,
                    from.text, facing);
    } else {
        bool turned = move->facts & (NEWGAME_MEETS_BLUE | NEWGAME_MEETS_EDGE);
        enum direction way = turned ? opposite(mover.before.direction) : mover.before.direction;
        const char *sentence = turned ? N_("piece %d at %s turns round and steps %s to %s")
                                      : N_("piece %d at %s steps %s to %s");
        text_format(out, say(words, sentence), move->piece + 1, from.text,
                    say(words, newgame_direction_names[way]), newgame_name_cell(move->to).text);
    }
    text_format(out, say(words, clause), facing);
}

/* The true sentence for a skipped piece also suits one that newgame2 should not have skipped. */
static void describe_move(const malpan_move *move, translator words, struct text *out)
{
    unsigned broken = move->facts >> BROKEN_RULE_SHIFT;
    if (!broken || move->facts & NEWGAME_SKIPPED) {
        newgame_narrator.describe_move(move, words, out);
    } else {
        describe_broken_move(move, broken_rules[broken - 1].clause, words, out);
    }
}

static void describe_end(const malpan_position *last, const malpan_result *result, translator words,
                         struct text *out)
{
    (void)last;
    if (result->answer == -1 && result->least < CONTEST_MAX_TURNS - 1) {
        text_add(out, say(words, "From here the program's game only repeats itself. The program "
                                 "sees no end, and answers -1."));
    } else if (result->answer == -1) {
        text_format(out, say(words, "The program has seen no end after turn %lld, and answers -1."),
                    (long long)result->least);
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

/* ---- A game that derails. It stops before the move in question. ---- */

static void describe_leaving(const malpan_position *last, const malpan_result *result,
                             translator words, struct text *out)
{
    (void)result;
    text_format(
        out,
        say(words,
            "Piece %d at %s meets blue and turns round, with the edge behind it. The program lets it leave the board, so from here it may crash or print anything."),
        last->mover + 1, newgame_name_cell(last->pieces[last->mover].at).text);
}

static void describe_losing(const malpan_position *last, const malpan_result *result,
                            translator words, struct text *out)
{
    (void)result;
    text_format(
        out,
        say(words,
            "Piece %d is next, and has been carried to %s. The program looks for it where it was before, so from here it may crash or print anything."),
        last->mover + 1, newgame_name_cell(last->pieces[last->mover].at).text);
}

static void describe_any_result(const malpan_game *game, const malpan_result *result,
                                translator words, struct text *out)
{
    (void)game;
    (void)result;
    text_add(out, say(words, "the program may print anything"));
}

static const struct narrator leaving_narrator = {
    .heading = N_("Turn %lld: %s"),
    .describe_move = describe_move,
    .describe_end = describe_leaving,
    .describe_result = describe_any_result,
};

static const struct narrator losing_narrator = {
    .heading = N_("Turn %lld: %s"),
    .describe_move = describe_move,
    .describe_end = describe_losing,
    .describe_result = describe_any_result,
};

/* ---- Recording ---- */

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
 * would have gone another way, if there is one. */
static unsigned facts_of(const struct mistaken_newgame *before, int piece,
                         const struct mistaken_newgame *after, unsigned facts)
{
    unsigned other_facts;
    if (comes_to_the_same(*before, piece, 0, after, &other_facts)) {
        return other_facts & (facts | ~(unsigned)NEWGAME_ENDS);
    }
    unsigned blamed = 0;
    while (broken_rules[blamed].quirks &&
           comes_to_the_same(*before, piece, before->quirks & ~broken_rules[blamed].quirks, after,
                             &other_facts)) {
        blamed++;
    }
    return facts | (blamed + 1) << BROKEN_RULE_SHIFT;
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
    if (answer == ANY_ANSWER) {
        history->narrator = quirks & LEAVES_BOARD ? &leaving_narrator : &losing_narrator;
        answer = -1;
    }
    int turns = (moves + pieces - 1) / pieces;
    history->result = (malpan_result){
        .proved = true, .answer = answer, .least = turns, .most = answer == -1 ? INT64_MAX : turns};
    for (int i = 0; i < moves && status == MALPAN_OK; i++) {
        malpan_move move = record_move(&state, right->start->game, i / pieces + 1, i % pieces);
        status = history_add(history, &move);
    }
    return status;
}
