/* malpan analyze: the exact outcome of every legal move, of the replies too, or of every start of
 * B. */
#include <stdlib.h>
#include <string.h>

#include "cli/answer.h"
#include "cli/flags.h"
#include "cli/input.h"
#include "cli/messages.h"
#include "cli/outputs.h"
#include "cli/progress.h"
#include "os/terminal.h"
#include "os/threads.h"
#include "view/outcomes.h"
#include "view/page.h"
#include "view/tree.h"

static const struct flag starts_flag = {"starts", NULL,
                                        N_("map the outcome for every start of B, given A's")};
static const struct flag tree_flag = {
    "tree", NULL, N_("show the minimax tree: each move, the replies to it, and so on")};
static const struct flag depth_flag = {
    "depth", "N", N_("show the tree N moves deep; needed if it has over 10,000 moves")};

enum { MOST_TREE_MOVES = 10000, MOST_DEPTH = 1000 };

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
    print_aside("%s", text_string(&out));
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

/* A tree that is too large is refused before any search. `depth` is WHOLE_TREE if none was given.
 */
static bool tree_fits(malpan_position *position, int depth)
{
    int fits = tree_depth_within(position, MOST_TREE_MOVES);
    if (depth > fits) {
        complain(_("this tree has more than %d moves; choose how deep to go with --depth, from 1 "
                   "to %d"),
                 MOST_TREE_MOVES, fits);
    }
    return depth <= fits;
}

static enum exit_status print_tree(const struct call *call, malpan_position *position,
                                   const struct tree *tree, malpan_status status)
{
    struct text out = {0};
    const char *page = flag_text(call, &html_flag);
    if (page && status == MALPAN_OK) {
        page_of_tree(tree, position, &out);
        bool saved = save_text(page, &out);
        text_free(&out);
        if (!saved) {
            return EXIT_TROUBLE;
        }
        if (os_is_terminal(stderr) && strcmp(page, "-") != 0) {
            complain(_("wrote %s; open it in a browser"), page);
        }
    }
    if (flag_text(call, &json_flag)) {
        json_begin_object(&out, NULL);
        json_add_result(&out, call->game, &tree->analysis.result);
        json_add_tree(&out, tree, position);
        json_add_stop(&out, status);
        json_end_object(&out);
        text_add(&out, "\n");
    } else if (!page && status == MALPAN_OK) {
        analysis_draw(position, &tree->analysis, translate, wants_colour(stdout), &out);
        tree_write(tree, position, translate, wants_colour(stdout), prose_width(), &out);
    }
    enum exit_status printed = print_and_free(&out);
    return printed ? printed : report_stop(call->game, status, &tree->analysis.result);
}

static enum exit_status show_tree(const struct call *call, malpan_position *position,
                                  const malpan_options *options, int depth,
                                  struct analysis *analysis)
{
    if (!tree_fits(position, depth)) {
        return EXIT_TROUBLE;
    }
    struct tree *tree;
    malpan_status status = tree_make(&tree, position, options, depth);
    progress_clear();
    enum exit_status exit_status;
    if (status == MALPAN_NO_MEMORY) {
        exit_status = complain_of(status);
    } else {
        *analysis = tree->analysis;
        exit_status = print_tree(call, position, tree, status);
    }
    tree_free(tree);
    return exit_status;
}

static enum exit_status run_analyze(const struct call *call)
{
    if (!call->game->two_player) {
        return complain(_("%s has no choices to analyze; malpan replay shows how it goes"),
                        call->game->name);
    }
    malpan_options options;
    int64_t depth = WHOLE_TREE;
    const char *page = flag_text(call, &html_flag);
    if (!flag_options(call, &options) || !flag_number(call, &depth_flag, 1, MOST_DEPTH, &depth) ||
        !flags_apart(call, &starts_flag, &tree_flag) ||
        !flags_apart(call, &starts_flag, &depth_flag) ||
        !flags_apart(call, &starts_flag, &html_flag) ||
        (page && !may_write_beside_input(call, page, OUTPUT_PAGE))) {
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
    } else if (flag_text(call, &tree_flag) || depth != WHOLE_TREE || page) {
        status = show_tree(call, position, &options, (int)depth, &analysis);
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
                "malpan analyze platforms --board 2x3 --tree\n"
                "malpan analyze platforms --board 5x5 --tree --depth 6 --html tree.html\n"
                "malpan analyze platforms --board 6x6 --starts\n",
    .flags = (const struct flag *const[]){&tree_flag, &depth_flag, &starts_flag, &json_flag,
                                          &html_flag, &force_flag, &board_flag, &a_flag, &b_flag,
                                          &threads_flag, &memory_flag, &time_limit_flag, NULL},
    .run = run_analyze,
};
