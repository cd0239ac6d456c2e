#include "core/tree.h"

#include <stdlib.h>

#include "os/threads.h"

/* Stops counting once it has passed `most`. */
static int count_moves(malpan_position *position, int depth, int most)
{
    malpan_move moves[MAX_CHOICES];
    int choices = depth > 0 ? position->game->two_player->legal_moves(position, 1, moves) : 0;
    int count = choices;
    for (int i = 0; i < choices && count <= most; i++) {
        move_apply(position, &moves[i]);
        count += count_moves(position, depth - 1, most - count);
        move_undo(position, &moves[i]);
    }
    return count;
}

int tree_depth_within(malpan_position *position, int most_moves)
{
    if (count_moves(position, WHOLE_TREE, most_moves) <= most_moves) {
        return WHOLE_TREE;
    }
    int depth = 0;
    while (count_moves(position, depth + 1, most_moves) <= most_moves) {
        depth++;
    }
    return depth;
}

static malpan_status grow(struct tree **tree, malpan_position *position,
                          const malpan_options *options, double started, int depth)
{
    const struct two_player *game = position->game->two_player;
    malpan_move moves[MAX_CHOICES];
    int count = game->legal_moves(position, 1, moves);
    if (depth == 0 && count > 0) {
        return MALPAN_OK;
    }
    struct tree *node = *tree = calloc(1, sizeof *node);
    if (!node) {
        return MALPAN_NO_MEMORY;
    }
    malpan_options rest = options_with_time_left(options, started);
    malpan_status status = game->analyze(position, &rest, &node->analysis);
    for (int i = 0; i < count && status == MALPAN_OK; i++) {
        move_apply(position, &moves[i]);
        status = grow(&node->after[i], position, options, started, depth - 1);
        move_undo(position, &moves[i]);
    }
    return status;
}

malpan_status tree_make(struct tree **tree, malpan_position *position,
                        const malpan_options *options, int depth)
{
    *tree = NULL;
    return grow(tree, position, options, os_clock(), depth);
}

void tree_free(struct tree *tree)
{
    for (int i = 0; tree && i < MAX_CHOICES; i++) {
        tree_free(tree->after[i]);
    }
    free(tree);
}
