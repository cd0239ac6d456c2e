#include "gen/starts.h"

#include <string.h>

#include "teaching/edit.h"

/* The place of a pair of starts in the list of them all: by A's cell, and then by B's. */
static int rank_of(const malpan_position *position)
{
    return cell_index(position, position->pieces[PLAYER_A].at) * position->rows *
               position->columns +
           cell_index(position, position->pieces[PLAYER_B].at);
}

/* Only a square board keeps its shape when it is transposed. */
static bool is_first_of_its_kind(const malpan_position *position, bool *out_of_memory)
{
    int symmetries = position->rows == position->columns ? SYMMETRY_COUNT : TRANSPOSE;
    bool first = true;
    for (int symmetry = 1; symmetry < symmetries && first; symmetry++) {
        malpan_position *image = position_transform(position, symmetry);
        *out_of_memory |= !image;
        first = image && rank_of(position) <= rank_of(image);
        malpan_position_free(image);
    }
    return first;
}

void write_all_starts(const malpan_game *game, int rows, int columns, struct text *out)
{
    malpan_position *position = position_new(game, rows, columns, 2);
    if (!position) {
        out->failed = true;
        return;
    }
    int cells = rows * columns;
    memset(position->ground, game->has_tiles ? GROUND_TILE : GROUND_WHITE, (size_t)cells);
    for (int rank = 0; rank < cells * cells && !out->failed; rank++) {
        int a = rank / cells;
        int b = rank % cells;
        position->pieces[PLAYER_A].at = cell_at(a / columns, a % columns);
        position->pieces[PLAYER_B].at = cell_at(b / columns, b % columns);
        if (is_legal_start(position) && is_first_of_its_kind(position, &out->failed)) {
            game->write(position, out);
        }
    }
    malpan_position_free(position);
}
