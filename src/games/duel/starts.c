#include "games/duel/starts.h"

#include "games/duel/solve.h"
#include "os/threads.h"

/* A mirror that leaves the board and A as they are may take B to a start already solved. */
static const malpan_result *solved_image(const malpan_position *position,
                                         const struct start_outcome *map)
{
    const malpan_result *solved = NULL;
    for (int symmetry = 1; !solved && symmetry < SYMMETRY_COUNT; symmetry++) {
        malpan_position *image = position_transform(position, symmetry);
        if (image) {
            const malpan_result *result =
                &map[cell_index(image, image->pieces[PLAYER_B].at)].result;
            image->pieces[PLAYER_B] = position->pieces[PLAYER_B];
            solved = result->proved && position_equal(image, position) ? result : NULL;
        }
        malpan_position_free(image);
    }
    return solved;
}

static void mark_possible_starts(const malpan_position *position, struct start_outcome *map)
{
    int cells = position->rows * position->columns;
    int a = cell_index(position, position->pieces[PLAYER_A].at);
    for (int cell = 0; cell < cells; cell++) {
        bool free = cell != a || position->game->two_player->may_share_tile;
        map[cell] = (struct start_outcome){position->ground[cell] == GROUND_TILE && free,
                                           .result = {.most = cells}};
    }
}

malpan_status duel_solve_starts(const malpan_position *position, const malpan_options *options,
                                struct start_outcome *map)
{
    double started = os_clock();
    mark_possible_starts(position, map);
    malpan_position *trial = position_copy(position);
    malpan_status status = trial ? MALPAN_OK : MALPAN_NO_MEMORY;
    for (int cell = 0; status == MALPAN_OK && cell < position->rows * position->columns; cell++) {
        if (!map[cell].possible) {
            continue;
        }
        trial->pieces[PLAYER_B].at = cell_at(cell / position->columns, cell % position->columns);
        const malpan_result *solved = solved_image(trial, map);
        if (solved) {
            map[cell].result = *solved;
            continue;
        }
        malpan_options rest = options_with_time_left(options, started);
        status = duel_solve(trial, &rest, &map[cell].result);
    }
    malpan_position_free(trial);
    return status;
}
