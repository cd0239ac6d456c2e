#include "cli/starts.h"

#include "cli/messages.h"
#include "cli/progress.h"
#include "os/threads.h"

struct survey {
    malpan_position *position; /* with B on the start being solved */
    int number, total;
};

static bool watch_start(const malpan_result *so_far, void *user)
{
    const struct survey *survey = user;
    struct text which = {0};
    /* TRANSLATORS: goes before the progress of one search */
    text_format(&which, _("start %d of %d: "), survey->number, survey->total);
    progress_show_search(text_string(&which), survey->position->game, so_far);
    text_free(&which);
    return !progress_interrupted();
}

/* A mirror that leaves the board and A as they are may take B to a start already solved. */
static const malpan_result *solved_twin(const malpan_position *position,
                                        const struct start_outcome *map)
{
    const malpan_result *twin = NULL;
    for (int symmetry = 1; !twin && symmetry < SYMMETRY_COUNT; symmetry++) {
        malpan_position *image = position_transform(position, symmetry);
        if (image) {
            const malpan_result *result =
                &map[cell_index(image, image->pieces[PLAYER_B].at)].result;
            image->pieces[PLAYER_B] = position->pieces[PLAYER_B];
            twin = result->proved && position_equal(image, position) ? result : NULL;
        }
        malpan_position_free(image);
    }
    return twin;
}

static int mark_possible_starts(const malpan_position *position, struct start_outcome *map)
{
    int cells = position->rows * position->columns;
    int a = cell_index(position, position->pieces[PLAYER_A].at);
    int count = 0;
    for (int cell = 0; cell < cells; cell++) {
        bool free = cell != a || position->game->two_player->may_share_tile;
        map[cell] = (struct start_outcome){position->ground[cell] == GROUND_TILE && free,
                                           .result = {.most = cells}};
        count += map[cell].possible;
    }
    return count;
}

malpan_status solve_starts(const malpan_position *position, const malpan_options *options,
                           struct start_outcome *map)
{
    double started = os_clock();
    struct survey survey = {position_copy(position), 0, mark_possible_starts(position, map)};
    malpan_status status = survey.position ? MALPAN_OK : MALPAN_NO_MEMORY;
    for (int cell = 0; status == MALPAN_OK && cell < position->rows * position->columns; cell++) {
        if (!map[cell].possible) {
            continue;
        }
        survey.number++;
        survey.position->pieces[PLAYER_B].at =
            cell_at(cell / position->columns, cell % position->columns);
        const malpan_result *twin = solved_twin(survey.position, map);
        if (twin) {
            map[cell].result = *twin;
            continue;
        }
        malpan_options rest = options_with_time_left(options, started);
        rest.progress = watch_start;
        rest.user = &survey;
        status = position->game->solve(survey.position, &rest, &map[cell].result);
    }
    malpan_position_free(survey.position);
    return status;
}
