/*
 * One step of minimax, from outside the program: it is asked about the game after each first move.
 *
 * An input always has A to move. Where both players want the same thing, to win, the game after a
 * move is an input with the players exchanged. Where A hurries and B stalls it is not, so there the
 * program is asked about the game after each of B's replies, and B takes the longest.
 */
#include <stdlib.h>

#include "games/problem/probes.h"
#include "teaching/suite.h"

struct question {
    int move;  /* the first move that it is about */
    int depth; /* how many moves lead to it */
    malpan_position *position;
};

enum { MOST_QUESTIONS = MAX_CHOICES * MAX_CHOICES };

/* NULL if it is no input: the player to move has fallen, or memory has run out. */
static malpan_position *as_input(const malpan_position *position)
{
    const struct piece *pieces = position->pieces;
    malpan_position *input = position_copy(position);
    if (input) {
        input->pieces[PLAYER_A] = pieces[position->mover];
        input->pieces[PLAYER_B] = pieces[1 - position->mover];
        input->mover = PLAYER_A;
    }
    if (input && (ground_at(input, input->pieces[PLAYER_A].at) != GROUND_TILE ||
                  !input->game->validate(input, NULL, NULL))) {
        malpan_position_free(input);
        return NULL;
    }
    return input;
}

/* The caller frees their positions. Returns how many there are. */
static int list_questions(const malpan_position *start, struct question questions[MOST_QUESTIONS])
{
    const struct two_player *game = start->game->two_player;
    malpan_position *position = position_copy(start);
    malpan_move moves[MAX_CHOICES];
    int count = 0;
    for (int i = 0, move_count = position ? game->legal_moves(position, 1, moves) : 0;
         i < move_count; i++) {
        move_apply(position, &moves[i]);
        malpan_move replies[MAX_CHOICES];
        int reply_count = game->has_winner ? 0 : game->legal_moves(position, 2, replies);
        if (game->has_winner) {
            questions[count] = (struct question){i, 1, as_input(position)};
            count += questions[count].position != NULL;
        }
        for (int reply = 0; reply < reply_count; reply++) {
            move_apply(position, &replies[reply]);
            questions[count] = (struct question){i, 2, as_input(position)};
            count += questions[count].position != NULL;
            move_undo(position, &replies[reply]);
        }
        move_undo(position, &moves[i]);
    }
    malpan_position_free(position);
    return count;
}

static malpan_status plan(const struct probe_facts *facts, int round, struct case_list *cases)
{
    const malpan_game *game = facts->problem->game;
    if (round > 0 || !game->two_player || facts->outcome.fault != 0) {
        return MALPAN_OK;
    }
    malpan_position *start = position_of_case(game, facts->counterexample);
    struct question questions[MOST_QUESTIONS];
    struct suite suite = {0};
    malpan_status status = start ? MALPAN_OK : MALPAN_NO_MEMORY;
    for (int i = 0, count = start ? list_questions(start, questions) : 0; i < count; i++) {
        status =
            suite_add(&suite, questions[i].position, "") == MALPAN_OK ? status : MALPAN_NO_MEMORY;
    }
    malpan_position_free(start);
    return suite_move(&suite, status, cases);
}

/* ---- The answers ---- */

struct move_value {
    int64_t given; /* the length of the whole game */
    bool is_asked; /* it is not if the move ends the game */
    bool is_given;
};

/* False unless the log has an answer to every question. */
static bool read_values(const malpan_position *start, const char *log, struct move_value *values)
{
    struct question questions[MOST_QUESTIONS];
    int count = list_questions(start, questions);
    bool is_whole = count > 0;
    for (int i = 0; i < count; i++) {
        const char *answer = next_line_after(&log, "answer ");
        struct move_value *value = &values[questions[i].move];
        int64_t length = (answer ? strtoll(answer, NULL, 10) : 0) + questions[i].depth;
        is_whole &= answer != NULL;
        value->is_given =
            (value->is_given || !value->is_asked) && answer && !starts_with(answer, "none");
        value->given = value->is_asked && value->given > length ? value->given : length;
        value->is_asked = true;
        malpan_position_free(questions[i].position);
    }
    return is_whole;
}

static void add_move_row(const struct rated_move *choice, struct move_value value, translator words,
                         struct text *out)
{
    text_add(out, out->size > 0 ? "\n" : "");
    text_format(out, say(words, "A steps to [%d,%d]: %lld by the rules"), choice->to.row,
                choice->to.column, (long long)choice->outcome.answer);
    if (value.is_given) {
        text_format(out, say(words, ", %lld by the program"), (long long)value.given);
    } else if (value.is_asked) {
        text_add(out, say(words, ", and the program gives no answer"));
    }
}

static bool describe(const struct probe_facts *facts, translator words, struct finding *out)
{
    const malpan_game *game = facts->problem->game;
    malpan_position *start = *facts->log ? position_of_case(game, facts->counterexample) : NULL;
    struct analysis analysis = {0};
    struct move_value values[MAX_CHOICES] = {{0}};
    bool is_whole = start && read_values(start, facts->log, values) &&
                    game->two_player->analyze(start, &default_options, &analysis) == MALPAN_OK;
    malpan_position_free(start);
    if (!is_whole) {
        return false;
    }
    int wrong = 0;
    for (int i = 0; i < analysis.count; i++) {
        add_move_row(&analysis.choices[i], values[i], words, &out->detail);
        wrong += values[i].is_asked &&
                 (!values[i].is_given || values[i].given != analysis.choices[i].outcome.answer);
    }
    long long expected = strtoll(facts->counterexample->answer, NULL, 10);
    const char *rule =
        !game->two_player->has_winner
            ? N_("A hurries, and so takes the shortest of these games: %lld.")
        : expected % 2
            ? N_("A wins the games of odd length, and takes the shortest of those: %lld.")
            : N_("A loses every one of these games, and takes the longest: %lld.");
    text_add(
        &out->text,
        wrong > 0
            ? say(words,
                  "Asked about the game after each first move, the program is wrong there too.")
            : say(words,
                  "Asked about the game after each first move, the program is right every time."));
    text_add(&out->text, " ");
    text_format(&out->text, say(words, rule), expected);
    out->next =
        wrong > 0
            ? NULL
            : N_("Look at how your search passes a move on, takes it back, and chooses among the values that come back.");
    return true;
}

const struct probe minimax_probe = {"minimax", false, plan, describe};
