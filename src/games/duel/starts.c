/*
 * The starts take turns, with an allowance of positions that grows with each lap, so that one hard
 * start cannot use up the time. They share a search, whose table keeps what each had proved.
 */
#include "games/duel/starts.h"

#include "games/duel/search/search.h"
#include "games/duel/solve.h"

enum { FIRST_ALLOWANCE = 1 << 14, GROWTH = 4 };

/* A mirror that leaves the board and A as they are may take B to an earlier start. Returns that
 * cell's index, or else B's own. */
static int earliest_image(const malpan_position *position)
{
    int earliest = cell_index(position, position->pieces[PLAYER_B].at);
    for (int symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++) {
        malpan_position *image = position_transform(position, symmetry);
        if (image) {
            int cell = cell_index(image, image->pieces[PLAYER_B].at);
            image->pieces[PLAYER_B] = position->pieces[PLAYER_B];
            earliest = cell < earliest && position_equal(image, position) ? cell : earliest;
        }
        malpan_position_free(image);
    }
    return earliest;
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

/* Returns how many starts are left unsolved. */
static int run_lap(struct search *search, malpan_position *trial, uint64_t allowance,
                   struct range *ranges, struct start_outcome *map)
{
    int unsolved = 0;
    for (int cell = 0; cell < trial->rows * trial->columns; cell++) {
        malpan_result *result = &map[cell].result;
        if (!map[cell].possible || result->proved) {
            continue;
        }
        trial->pieces[PLAYER_B].at = cell_at(cell / trial->columns, cell % trial->columns);
        int image = earliest_image(trial);
        if (image < cell) {
            *result = map[image].result;
            continue;
        }
        search->report = result;
        search->pause_at = search->positions + allowance;
        ranges[cell] = duel_narrow(search, trial, ranges[cell], result);
        unsolved += !result->proved;
    }
    return unsolved;
}

malpan_status duel_solve_starts(const malpan_position *position, const malpan_options *options,
                                struct start_outcome *map)
{
    mark_possible_starts(position, map);
    malpan_position *trial = position_copy(position);
    if (!trial) {
        return MALPAN_NO_MEMORY;
    }
    struct range ranges[DUEL_MAX_SIDE * DUEL_MAX_SIDE];
    for (size_t cell = 0; cell < COUNT_OF(ranges); cell++) {
        ranges[cell] = ANY_SCORE;
    }
    struct search search;
    search_open(&search, options, 0, &(malpan_result){0});
    int unsolved = 1;
    for (uint64_t allowance = FIRST_ALLOWANCE; unsolved && search.status == MALPAN_OK;
         allowance *= GROWTH) {
        unsolved = run_lap(&search, trial, allowance, ranges, map);
    }
    search_close(&search);
    malpan_position_free(trial);
    return unsolved ? search.status : MALPAN_OK;
}
