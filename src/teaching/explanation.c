#include "teaching/explanation.h"

#include "teaching/suite.h"

static malpan_status count_shared_moves(struct explanation *explanation)
{
    const struct history *right = &explanation->right;
    const struct history *mistaken = &explanation->mistaken;
    malpan_position *one = position_copy(right->start);
    malpan_position *other = position_copy(mistaken->start);
    malpan_status status = one && other ? MALPAN_OK : MALPAN_NO_MEMORY;
    bool same = status == MALPAN_OK && position_equal(one, other);
    for (size_t i = 0; same && i < right->count && i < mistaken->count; i++) {
        move_apply(one, &right->moves[i]);
        move_apply(other, &mistaken->moves[i]);
        same = position_equal(one, other);
        explanation->parting += same;
    }
    malpan_position_free(one);
    malpan_position_free(other);
    return status;
}

malpan_status explanation_make(struct explanation *explanation, const malpan_position *position,
                               struct diagnosis diagnosis)
{
    *explanation = (struct explanation){.diagnosis = diagnosis};
    malpan_status status =
        history_record(&explanation->right, position, &default_options, ALL_TURNS);
    if (status != MALPAN_OK || diagnosis.count == 0) {
        return status;
    }
    status = mistaken_history(&explanation->mistaken, &explanation->right, diagnosis.quirks);
    return status == MALPAN_OK ? count_shared_moves(explanation) : status;
}

malpan_status explanation_of_case(struct explanation *explanation, const malpan_game *game,
                                  const struct test_case *test, struct diagnosis diagnosis)
{
    *explanation = (struct explanation){0};
    malpan_position *position = position_of_case(game, test);
    malpan_status status =
        position ? explanation_make(explanation, position, diagnosis) : MALPAN_NO_MEMORY;
    malpan_position_free(position);
    return status;
}

/* Does the mistake's search make something else of the position? It leaves that in `value`. */
static bool value_differs(const malpan_position *position, quirk_set quirks, int64_t length,
                          char winner, malpan_result *value)
{
    return position->game->teaching->mistaken_value(position, quirks, value) &&
           (value->answer != length || value->winner != winner);
}

/* The mistake has the wrong `value` for this node. It departs here if it has the right one after
 * every move, and otherwise further down: under a best move, if possible. */
static malpan_status mark_departure(struct tree *tree, malpan_position *position, quirk_set quirks,
                                    const malpan_result *value)
{
    malpan_move moves[MAX_CHOICES];
    int count = position->game->two_player->legal_moves(position, 1, moves);
    for (int tried = 0; tried < 2 * count; tried++) {
        int i = tried % count;
        const struct rated_move *choice = &tree->analysis.choices[i];
        if (choice->best != (tried < count)) {
            continue;
        }
        malpan_result below;
        malpan_status status = MALPAN_OK;
        move_apply(position, &moves[i]);
        bool differs = value_differs(position, quirks, choice->outcome.answer - 1,
                                     choice->outcome.winner, &below);
        if (differs && !tree->after[i]) {
            status = tree_make(&tree->after[i], position, &default_options, 1);
        }
        if (differs && status == MALPAN_OK) {
            status = mark_departure(tree->after[i], position, quirks, &below);
        }
        move_undo(position, &moves[i]);
        if (differs) {
            return status;
        }
    }
    tree->mistaken = *value;
    return MALPAN_OK;
}

malpan_status explanation_tree(const struct explanation *explanation, malpan_position *start,
                               int most_moves, struct tree **tree)
{
    malpan_status status =
        tree_make(tree, start, &default_options, tree_depth_within(start, most_moves));
    if (status != MALPAN_OK || explanation->diagnosis.count == 0) {
        return status;
    }
    quirk_set quirks = explanation->diagnosis.quirks;
    const malpan_result *right = &explanation->right.result;
    malpan_result value;
    if (value_differs(start, quirks, right->answer, right->winner, &value)) {
        return mark_departure(*tree, start, quirks, &value);
    }
    int64_t answer = mistaken_answer(start, quirks);
    (*tree)->mistaken = (malpan_result){.proved = answer != ANY_ANSWER && answer != right->answer,
                                        .answer = answer};
    return MALPAN_OK;
}

void explanation_free(struct explanation *explanation)
{
    history_free(&explanation->right);
    history_free(&explanation->mistaken);
}
