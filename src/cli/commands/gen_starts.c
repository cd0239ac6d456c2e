/* malpan gen --all-starts: the starts on a full board that differ up to symmetry. */
#include <string.h>

#include "cli/commands/gen.h"
#include "cli/messages.h"
#include "teaching/edit.h"

/* The place of a pair of starts in the list of them all: by A's cell, and then by B's. */
static int rank_of(const malpan_position *position)
{
    return cell_index(position, position->pieces[PLAYER_A].at) * position->rows *
               position->columns +
           cell_index(position, position->pieces[PLAYER_B].at);
}

/* Only a square board keeps its shape when it is transposed. */
static malpan_status is_first_of_its_kind(const malpan_position *position, bool *first)
{
    int symmetries = position->rows == position->columns ? SYMMETRY_COUNT : TRANSPOSE;
    *first = true;
    for (int symmetry = 1; symmetry < symmetries && *first; symmetry++) {
        malpan_position *image = position_transform(position, symmetry);
        if (!image) {
            return MALPAN_NO_MEMORY;
        }
        *first = rank_of(position) <= rank_of(image);
        malpan_position_free(image);
    }
    return MALPAN_OK;
}

enum exit_status gen_all_starts(const malpan_game *game, int rows, int columns)
{
    malpan_position *position = position_new(game, rows, columns, 2);
    if (!position) {
        return complain_of(MALPAN_NO_MEMORY);
    }
    int cells = rows * columns;
    memset(position->ground, GROUND_TILE, (size_t)cells);
    enum exit_status status = EXIT_DONE;
    for (int rank = 0; rank < cells * cells && status == EXIT_DONE; rank++) {
        int a = rank / cells;
        int b = rank % cells;
        position->pieces[PLAYER_A].at = cell_at(a / columns, a % columns);
        position->pieces[PLAYER_B].at = cell_at(b / columns, b % columns);
        bool first;
        status = complain_of(is_first_of_its_kind(position, &first));
        if (status == EXIT_DONE && first && is_legal_start(position)) {
            status = gen_print(position_copy(position));
        }
    }
    malpan_position_free(position);
    return status;
}
