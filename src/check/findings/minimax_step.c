/*
 * One step of minimax, from outside the program: it is asked about the game after each first move.
 *
 * An input always has A to move. Where both players want the same thing, to win, the game after a
 * move is an input with the players exchanged. Where A hurries and B stalls it is not, so there the
 * program is asked about the game after each of B's replies, and B takes the longest.
 */
#include "check/steps.h"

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

static void plan_ask_moves(struct checker *checker)
{
    const struct observation *failure = failure_at(checker, -1);
    struct question questions[MOST_QUESTIONS];
    bool applies = failure->position->game->two_player && failure->outcome.fault == 0;
    if (!applies) {
        go_to(checker, STEP_BUILD_WATCHED);
        return;
    }
    for (int i = 0, count = list_questions(failure->position, questions); i < count; i++) {
        succeeds(checker, suite_add(&checker->batch, questions[i].position, ""));
    }
    start_batch(checker)->deadline = checker->deadline;
}

static void review_asked_moves(struct checker *checker)
{
    const malpan_position *position = failure_at(checker, -1)->position;
    struct analysis analysis = {0};
    bool is_whole =
        position->game->two_player->analyze(position, &default_options, &analysis) == MALPAN_OK;
    struct minimax_finding found = {.count = analysis.count};
    for (int i = 0; i < analysis.count; i++) {
        found.moves[i].to = analysis.choices[i].to;
        found.moves[i].right = analysis.choices[i].outcome.answer;
    }
    struct question questions[MOST_QUESTIONS];
    int count = list_questions(position, questions);
    for (int i = 0; i < count; i++) {
        malpan_position_free(questions[i].position);
        is_whole = is_whole && (size_t)count == checker->job.count && checker->results[i].done;
        if (is_whole) {
            struct outcome outcome = checker->results[i].judgement.outcome;
            struct minimax_move *move = &found.moves[questions[i].move];
            int64_t length = outcome.answer + questions[i].depth;
            move->is_given = (move->is_given || !move->is_asked) && outcome.fault == 0;
            move->given = move->is_asked && move->given > length ? move->given : length;
            move->is_asked = true;
        }
    }
    checker->findings.minimax = is_whole ? found : (struct minimax_finding){0};
    go_to(checker, STEP_BUILD_WATCHED);
}

const struct check_step ask_moves_step = {plan_ask_moves, NULL, review_asked_moves};
