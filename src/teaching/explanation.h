/* The right game on a counterexample, beside the one that a named mistake plays. */
#ifndef MALPAN_TEACHING_EXPLANATION_H
#define MALPAN_TEACHING_EXPLANATION_H

#include "core/tree.h"
#include "teaching/mistakes.h"

struct explanation {
    struct diagnosis diagnosis;
    struct history right;
    struct history mistaken; /* only if diagnosis.count > 0 */
    size_t parting;          /* how many moves the two games share */
};

/* The position must be within the contest's limits. Call explanation_free whatever is returned. */
malpan_status explanation_make(struct explanation *explanation, const malpan_position *position,
                               struct diagnosis diagnosis);
malpan_status explanation_of_case(struct explanation *explanation, const malpan_game *game,
                                  const struct test_case *test, struct diagnosis diagnosis);

/* A two-player game's tree, as deep as so many moves allow. It also reaches the node where a named
 * mistake's value departs, and marks it. `start` is a copy of the position, and is left as it was.
 * Call tree_free whatever is returned. */
malpan_status explanation_tree(const struct explanation *explanation, malpan_position *start,
                               int most_moves, struct tree **tree);

void explanation_free(struct explanation *explanation);

#endif
