/* A minimax tree as text, as JSON and for the pages. Each leaves the position as it was. */
#ifndef MALPAN_VIEW_TREE_H
#define MALPAN_VIEW_TREE_H

#include "core/tree.h"

/* Adds a key, and a line for each move. All must be proved. */
void tree_write(const struct tree *tree, malpan_position *position, translator words, bool colour,
                int width, struct text *out);

/* Adds "moves" to an open object. */
void json_add_tree(struct text *out, const struct tree *tree, malpan_position *position);

/* Adds the members of a Branching, which web/viewer/data.js describes. All must be proved. */
void json_add_branching(struct text *out, const struct tree *tree, malpan_position *position,
                        translator words);

#endif
