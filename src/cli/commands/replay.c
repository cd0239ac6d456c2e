/* malpan replay: the board after every move, as text, as JSON or as a page. */
#include <string.h>

#include "cli/answer.h"
#include "cli/flags.h"
#include "cli/input.h"
#include "cli/messages.h"
#include "cli/outputs.h"
#include "cli/progress.h"
#include "os/terminal.h"
#include "view/page.h"
#include "view/replay.h"

static const struct flag turns_flag = {
    "turns", "A-B",
    N_("show only turns A to B; also A alone, A- to the end, and -B from the start")};
static const struct flag brief_flag = {"brief", NULL,
                                       N_("the sentences alone, without the boards")};

static bool read_turns(const struct call *call, struct turn_range *turns)
{
    const char *text = flag_text(call, &turns_flag);
    *turns = ALL_TURNS;
    if (!text) {
        return true;
    }
    const char *rest = *text == '-' ? text : scan_number(text, 1, INT64_MAX, &turns->first);
    if (rest && *rest == '-') {
        rest = rest[1] ? scan_number(rest + 1, turns->first, INT64_MAX, &turns->last) : rest + 1;
    } else {
        turns->last = turns->first;
    }
    if (!rest || *rest) {
        complain(_("--turns takes a turn or a rising range, such as 7, 3-9 or 990-, not '%s'"),
                 text);
        return false;
    }
    return true;
}

static void warn_of_empty_range(struct turn_range turns)
{
    if (turns.first > 1) {
        complain(_("warning: the replay stops before turn %lld, so no move is shown"),
                 (long long)turns.first);
    }
}

/* Showing a few turns must not wait for a game that may take for ever. The game is followed one
 * turn past them, to see whether it goes on, and always as far as in the contest. */
static malpan_options options_for_turns(const malpan_options *options, struct turn_range turns)
{
    malpan_options shortened = *options;
    if (turns.last < options->max_turns && CONTEST_MAX_TURNS < options->max_turns) {
        shortened.max_turns = turns.last < CONTEST_MAX_TURNS ? CONTEST_MAX_TURNS : turns.last + 1;
    }
    return shortened;
}

/* Reaching a limit that the user did not set proves no answer. */
static void withdraw_early_answer(malpan_result *result, const malpan_options *options,
                                  const malpan_options *shortened)
{
    bool never_ends = result->least == INT64_MAX || result->cycle_length > 0;
    if (shortened->max_turns < options->max_turns && result->least > shortened->max_turns &&
        !never_ends) {
        result->proved = false;
    }
}

/* ---- As it is played ---- */

struct stream {
    const struct replay_view *view;
    struct turn_range turns;
    struct replay_output output;
    malpan_position *current; /* before the move being visited */
    bool unwritable, left_off;
};

static bool write_move(const malpan_move *move, const malpan_position *after, void *user)
{
    struct stream *stream = user;
    if (move->turn > stream->turns.last && stream->view->leave_off) {
        stream->left_off = true;
        return false;
    }
    if (move->turn >= stream->turns.first && move->turn <= stream->turns.last) {
        if (stream->output.moves_written == 0) {
            stream->view->begin(&stream->output, stream->current);
        }
        stream->view->move(&stream->output, move, after);
        stream->output.moves_written++;
        progress_clear();
        stream->unwritable = !print_text(&stream->output.out);
    }
    move_apply(stream->current, move);
    return !stream->unwritable && !progress_interrupted();
}

static enum exit_status stream_replay(const struct call *call, const malpan_position *position,
                                      const malpan_options *options, struct turn_range turns,
                                      malpan_result *result)
{
    struct stream stream = {
        .view = flag_text(call, &json_flag) ? &replay_as_json : &replay_as_text,
        .turns = turns,
        .output = {.result = result,
                   .words = translate,
                   .colour = wants_colour(stdout),
                   .brief = flag_text(call, &brief_flag),
                   .first_turn = turns.first},
        .current = position_copy(position),
    };
    if (!stream.current) {
        return complain_of(MALPAN_NO_MEMORY);
    }
    malpan_options used = stream.view->leave_off ? options_for_turns(options, turns) : *options;
    malpan_status status = call->game->play(position, &used, result, write_move, &stream);
    withdraw_early_answer(result, options, &used);
    progress_clear();
    if (stream.output.moves_written == 0) {
        if (status == MALPAN_OK) {
            warn_of_empty_range(turns);
        }
        stream.view->begin(&stream.output, stream.current);
    }
    if (stream.left_off) {
        stream.view->leave_off(&stream.output);
        status = MALPAN_OK;
    } else {
        stream.view->end(&stream.output, stream.current, status);
    }
    malpan_position_free(stream.current);
    if (print_and_free(&stream.output.out) != EXIT_DONE) {
        return EXIT_TROUBLE;
    }
    return report_stop(call->game, status, result);
}

/* ---- As a page ---- */

static enum exit_status save_page(const char *path, const struct history *history)
{
    struct text page = {0};
    page_of_replay(history, &page);
    bool saved = save_text(path, &page);
    text_free(&page);
    return saved ? EXIT_DONE : EXIT_TROUBLE;
}

static enum exit_status write_page(const char *path, const malpan_position *position,
                                   const malpan_options *options, struct turn_range turns,
                                   malpan_result *result)
{
    struct history history;
    malpan_options used = options_for_turns(options, turns);
    malpan_status status = history_record(&history, position, &used, turns);
    withdraw_early_answer(&history.result, options, &used);
    progress_clear();
    *result = history.result;
    enum exit_status exit_status;
    if (status == MALPAN_OK) {
        if (history.count == 0) {
            warn_of_empty_range(turns);
        }
        exit_status = save_page(path, &history);
    } else if (history.count == HISTORY_MAX_MOVES) {
        exit_status = complain(_("a page holds at most %d moves; choose some with --turns"),
                               HISTORY_MAX_MOVES);
    } else {
        exit_status = report_stop(position->game, status, result);
    }
    history_free(&history);
    return exit_status;
}

static enum exit_status run_replay(const struct call *call)
{
    malpan_options options;
    struct turn_range turns;
    const char *page = flag_text(call, &html_flag);
    if (!flag_options(call, &options) || !read_turns(call, &turns) ||
        !flags_apart(call, &brief_flag, &json_flag) ||
        (page && !may_write_beside_input(call, page, OUTPUT_PAGE))) {
        return EXIT_TROUBLE;
    }
    malpan_position *position;
    struct claim claim;
    malpan_result result = {0};
    enum exit_status status = input_position_and_claim(call, &position, &claim);
    progress_watch(call->game, &options);
    if (status == EXIT_DONE && page) {
        status = write_page(page, position, &options, turns, &result);
    }
    bool prints = !page || flag_text(call, &json_flag) || flag_text(call, &brief_flag);
    if (status == EXIT_DONE && prints) {
        status = stream_replay(call, position, &options, turns, &result);
    } else if (status == EXIT_DONE && os_is_terminal(stderr) && strcmp(page, "-") != 0) {
        complain(_("wrote %s; open it in a browser"), page);
    }
    input_check_claim(claim, &result, 0);
    malpan_position_free(position);
    return status;
}

const struct command replay_command = {
    .name = "replay",
    .operand = "[FILE]",
    .summary = N_("show the board after every move, with what happened and why"),
    .details = N_("A newgame that never ends stops at its first repeat. In a two-player game both "
                  "sides play perfectly, each move counts as a turn, and of equally good moves the "
                  "first of up, down, left and right is played."),
    .examples = "malpan replay newgame2 input.txt --turns 3-5\n"
                "malpan replay landgrab --board 5x5 --a 2,0 --b 2,4\n"
                "malpan replay platforms --board 5x5 --html game.html\n",
    .flags =
        (const struct flag *const[]){&turns_flag, &brief_flag, &json_flag, &html_flag, &force_flag,
                                     &max_turns_flag, &board_flag, &a_flag, &b_flag, &threads_flag,
                                     &memory_flag, &time_limit_flag, NULL},
    .run = run_replay,
};
