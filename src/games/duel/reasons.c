#include "games/duel/reasons.h"

#include "games/duel/narrator.h"
#include "games/duel/rules.h"
#include "games/duel/solve.h"

/* Valuing the moves that are not played takes longer than solving the game, so a replay does it
 * only with this many tiles or fewer. By size and not by the clock, so that it never varies. */
enum { MOST_TILES_WEIGHED = 64, WEIGHING_MEGABYTES = 8 };

enum aim_kind { QUICKEST_WIN, LONGEST_LOSS, SHORTEST_GAME, LONGEST_GAME };

static const struct aim aims[] = {
    [QUICKEST_WIN] = {"quickest-win", N_("the quickest win")},
    [LONGEST_LOSS] = {"longest-loss", N_("the longest loss")},
    [SHORTEST_GAME] = {"shortest-game", N_("the shortest game")},
    [LONGEST_GAME] = {"longest-game", N_("the longest game")},
};

static enum aim_kind aim_in(const malpan_position *position, const malpan_result *outcome)
{
    if (!position->game->two_player->has_winner) {
        return position->mover == PLAYER_A ? SHORTEST_GAME : LONGEST_GAME;
    }
    return outcome->winner == duel_player_name(position->mover) ? QUICKEST_WIN : LONGEST_LOSS;
}

const struct aim *duel_aim_of(const malpan_position *position, const malpan_result *result)
{
    return &aims[aim_in(position, result)];
}

/* ---- A sentence is a clause on the move made, and then one on each of the others ---- */

static void add_own_clause(enum aim_kind aim, long long length, translator words, struct text *out)
{
    static const char *const clauses[] = {
        /* TRANSLATORS: these begin the reason for a move. The number counts moves. */
        [QUICKEST_WIN] = N_("This wins in %lld"),
        [LONGEST_LOSS] = N_("This loses in %lld"),
        [SHORTEST_GAME] = N_("A wants a short game, and this ends it in %lld"),
        [LONGEST_GAME] = N_("B wants a long game, and this ends it in %lld"),
    };
    text_format(out, say(words, clauses[aim]), length);
}

static void add_separator(translator words, struct text *out)
{
    /* TRANSLATORS: stands between the clauses of the reason for a move */
    text_add(out, say(words, "; "));
}

static void add_other_clause(const malpan_position *position, const struct rated_move *other,
                             translator words, struct text *out)
{
    static const char ends_it[] = N_("%s would end it in %lld");
    static const char *const clauses[] = {
        [QUICKEST_WIN] = N_("%s would win in %lld"),
        [LONGEST_LOSS] = N_("%s would lose in %lld"),
        [SHORTEST_GAME] = ends_it,
        [LONGEST_GAME] = ends_it,
    };
    const char *direction =
        say(words, duel_direction_name(position->pieces[position->mover].at, other->to));
    add_separator(words, out);
    text_format(out, say(words, clauses[aim_in(position, &other->outcome)]), direction,
                (long long)other->outcome.answer);
}

static void add_clause(const char *clause, translator words, struct text *out)
{
    add_separator(words, out);
    text_add(out, say(words, clause));
}

static const char only_step[] = N_("there is no other step");

void duel_describe_choice(const malpan_position *position, const struct analysis *analysis,
                          int chosen, translator words, struct text *out)
{
    const struct rated_move *made = &analysis->choices[chosen];
    add_own_clause(aim_in(position, &made->outcome), made->outcome.answer, words, out);
    for (int i = 0; i < analysis->count; i++) {
        if (i != chosen) {
            add_other_clause(position, &analysis->choices[i], words, out);
        }
    }
    if (analysis->count == 1) {
        add_clause(only_step, words, out);
    }
    text_add(out, ".");
}

/* ---- In a game of perfect play ---- */

/* All that follows from the move's being a best one. */
static void describe_unweighed(const malpan_position *position, const malpan_result *outcome,
                               translator words, struct text *out)
{
    static const char *const clauses[] = {
        [QUICKEST_WIN] = N_("no step wins sooner"),
        [LONGEST_LOSS] = N_("no step wins, or holds out longer"),
        [SHORTEST_GAME] = N_("no step ends it sooner"),
        [LONGEST_GAME] = N_("no step ends it later"),
    };
    enum aim_kind aim = aim_in(position, outcome);
    malpan_move moves[MAX_CHOICES];
    add_own_clause(aim, outcome->answer, words, out);
    add_clause(duel_legal_moves(position, 1, moves) == 1 ? only_step : clauses[aim], words, out);
    text_add(out, ".");
}

void duel_describe_best_move(const malpan_position *after, const malpan_move *move,
                             const malpan_result *whole, translator words, struct text *out)
{
    malpan_position *position = position_copy(after);
    if (!position) {
        out->failed = true;
        return;
    }
    move_undo(position, move);
    malpan_options options = default_options;
    options.memory = (size_t)WEIGHING_MEGABYTES << 20;
    struct analysis analysis;
    if (duel_tile_count(position) <= MOST_TILES_WEIGHED &&
        duel_analyze(position, &options, &analysis) == MALPAN_OK) {
        int chosen = 0;
        while (!same_cell(analysis.choices[chosen].to, move->to)) {
            chosen++;
        }
        duel_describe_choice(position, &analysis, chosen, words, out);
    } else {
        malpan_result rest = {.answer = whole->answer - (move->turn - 1), .winner = whole->winner};
        describe_unweighed(position, &rest, words, out);
    }
    malpan_position_free(position);
}
