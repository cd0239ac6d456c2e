/* malpan analyze: the exact outcome of every legal move, or of every start of B. */
#include <stdlib.h>

#include "cli/answer.h"
#include "cli/flags.h"
#include "cli/input.h"
#include "cli/messages.h"
#include "cli/progress.h"
#include "os/threads.h"
#include "view/outcomes.h"

static const struct flag starts_flag = {"starts", NULL,
                                        N_("map the outcome for every start of B, given A's")};

/* `map` may be NULL. */
static enum exit_status print_json(const malpan_position *position, const struct analysis *analysis,
                                   const struct start_outcome *map, malpan_status status)
{
    struct text out = {0};
    json_begin_object(&out, NULL);
    json_add_analysis(&out, position->game, analysis);
    if (map) {
        json_add_starts(&out, position, map);
    }
    json_add_stop(&out, status);
    json_end_object(&out);
    text_add(&out, "\n");
    return print_and_free(&out);
}

static enum exit_status report_moves(const struct call *call, const malpan_position *position,
                                     const struct analysis *analysis, malpan_status status)
{
    struct text out = {0};
    if (status == MALPAN_NO_MEMORY) {
        return complain_of(status);
    }
    if (flag_text(call, &json_flag)) {
        enum exit_status printed = print_json(position, analysis, NULL, status);
        return printed ? printed : report_stop(call->game, status, &analysis->result);
    }
    if (status == MALPAN_OK) {
        analysis_draw(position, analysis, translate, wants_colour(stdout), &out);
        analysis_list(position, analysis, translate, &out);
        return print_and_free(&out);
    }
    enum exit_status exit_status = report_stop(call->game, status, &analysis->result);
    analysis_list(position, analysis, translate, &out);
    fputs(text_string(&out), stderr);
    text_free(&out);
    return exit_status;
}

struct mapping {
    const malpan_position *position;
    const struct start_outcome *map;
};

static bool watch_start(const malpan_result *so_far, void *user)
{
    const struct mapping *mapping = user;
    int number = 1;
    int total = 0;
    for (int cell = 0; cell < mapping->position->rows * mapping->position->columns; cell++) {
        total += mapping->map[cell].possible;
        number += mapping->map[cell].result.proved;
    }
    struct text which = {0};
    /* TRANSLATORS: goes before the progress of one search */
    text_format(&which, _("start %d of %d: "), number, total);
    progress_show_search(text_string(&which), mapping->position->game, so_far);
    text_free(&which);
    return !progress_interrupted();
}

/* The JSON of a map has the moves of the position given too, as all JSON of this command has. */
static enum exit_status map_starts(const struct call *call, const malpan_position *position,
                                   const malpan_options *options, struct analysis *analysis)
{
    struct start_outcome *map =
        calloc((size_t)position->rows * (size_t)position->columns, sizeof *map);
    if (!map) {
        return complain_of(MALPAN_NO_MEMORY);
    }
    double started = os_clock();
    malpan_options watched = *options;
    watched.progress = watch_start;
    watched.user = &(struct mapping){position, map};
    malpan_status status = call->game->two_player->solve_starts(position, &watched, map);
    analysis->result = map[cell_index(position, position->pieces[PLAYER_B].at)].result;
    enum exit_status printed;
    if (flag_text(call, &json_flag)) {
        malpan_options rest = options_with_time_left(options, started);
        malpan_status analyzed = call->game->two_player->analyze(position, &rest, analysis);
        status = status == MALPAN_OK ? analyzed : status;
        progress_clear();
        printed = print_json(position, analysis, map, status);
    } else {
        struct text out = {0};
        starts_draw(position, map, translate, wants_colour(stdout), &out);
        progress_clear();
        printed = print_and_free(&out);
    }
    free(map);
    return printed ? printed : complain_of(status);
}

static enum exit_status run_analyze(const struct call *call)
{
    if (!call->game->two_player) {
        return complain(_("%s has no choices to analyze; malpan replay shows how it goes"),
                        call->game->name);
    }
    malpan_options options;
    if (!flag_options(call, &options)) {
        return EXIT_TROUBLE;
    }
    malpan_position *position;
    struct claim claim;
    enum exit_status status = input_position_and_claim(call, &position, &claim);
    if (status != EXIT_DONE) {
        return status;
    }
    struct analysis analysis = {0};
    progress_watch(call->game, &options);
    if (flag_text(call, &starts_flag)) {
        status = map_starts(call, position, &options, &analysis);
    } else {
        malpan_status searched = call->game->two_player->analyze(position, &options, &analysis);
        progress_clear();
        status = report_moves(call, position, &analysis, searched);
    }
    input_check_claim(claim, &analysis.result, 0);
    malpan_position_free(position);
    return status;
}

const struct command analyze_command = {
    .name = "analyze",
    .operand = "[FILE]",
    .summary = N_("two-player games: the exact outcome of every legal move"),
    .details = N_("Each length counts the move itself, and both sides play perfectly after it."),
    .examples = "malpan analyze platforms --board 5x5 --a 2,1\n"
                "malpan analyze platforms --board 6x6 --starts\n",
    .flags = (const struct flag *const[]){&starts_flag, &json_flag, &board_flag, &a_flag, &b_flag,
                                          &threads_flag, &memory_flag, &time_limit_flag, NULL},
    .run = run_analyze,
};
