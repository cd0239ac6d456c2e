/* malpan play: step through a game, or play the perfect opponent, on the whole screen. */
#include <string.h>

#include "cli/answer.h"
#include "cli/flags.h"
#include "cli/input.h"
#include "cli/messages.h"
#include "cli/progress.h"
#include "os/terminal.h"
#include "tui/screen.h"
#include "tui/terminal.h"

static const struct flag side_flag = {"side", "A|B",
                                      N_("the player that you are; by default A, who moves first")};

/* It takes the place of time_limit_flag, since a match goes on when a search runs out of time. */
static const struct flag thinking_time_flag = {
    "time-limit", "S",
    N_("the longest that one search may take; the opponent then guesses its move")};

static bool read_side(const struct call *call, int *side)
{
    const char *name = flag_text(call, &side_flag);
    if (name && !call->game->two_player) {
        complain(_("%s plays itself, so there is no side to take"), call->game->name);
        return false;
    }
    if (name && (strlen(name) != 1 || !strchr("AaBb", *name))) {
        complain(_("--side takes A or B, not '%s'"), name);
        return false;
    }
    *side = name && strchr("Bb", *name) ? PLAYER_B : PLAYER_A;
    return true;
}

static bool have_terminal(void)
{
    struct text why_not = {0};
    bool usable = terminal_usable(&why_not);
    if (!usable) {
        complain("%s", text_string(&why_not));
    }
    text_free(&why_not);
    return usable;
}

/* Someone who names no position has come to play, not to type one in. */
static enum exit_status read_position(const struct call *call, malpan_position **position)
{
    if (call->operand || !os_is_terminal(stdin) || flag_text(call, &board_flag) ||
        flag_text(call, &a_flag) || flag_text(call, &b_flag)) {
        return input_position(call, position);
    }
    const char *example = call->game->example;
    return complain_of(malpan_read(call->game, example, strlen(example), position, NULL));
}

static bool open_terminal(void)
{
    bool opened = terminal_open(wants_colour(stdout));
    if (!opened) {
        complain("%s", _("the terminal could not be set up"));
    }
    return opened;
}

static enum exit_status close_terminal(malpan_status status)
{
    terminal_close();
    return complain_of(status);
}

static enum exit_status watch(const malpan_position *position, malpan_options *options)
{
    struct history history;
    progress_watch(position->game, options);
    malpan_status status = history_record(&history, position, options, ALL_TURNS);
    progress_clear();
    enum exit_status exit_status = EXIT_TROUBLE;
    if (status != MALPAN_OK && history.count < HISTORY_MAX_MOVES) {
        exit_status = report_stop(position->game, status, &history.result);
    } else if (open_terminal()) {
        exit_status = close_terminal(screen_watch(&history));
    }
    history_free(&history);
    return exit_status;
}

static enum exit_status run_play(const struct call *call)
{
    malpan_options options;
    int side;
    if (!flag_options(call, &options) || !read_side(call, &side) || !have_terminal()) {
        return EXIT_TROUBLE;
    }
    malpan_position *position = NULL;
    enum exit_status status = read_position(call, &position);
    if (status != EXIT_DONE) {
        return status;
    }
    if (!call->game->two_player) {
        status = watch(position, &options);
    } else if (open_terminal()) {
        status = close_terminal(screen_match(position, side, &options));
    } else {
        status = EXIT_TROUBLE;
    }
    malpan_position_free(position);
    return status;
}

const struct command play_command = {
    .name = "play",
    .operand = "[FILE]",
    .summary = N_("step through a game on the whole screen, or play the perfect opponent"),
    .details = N_("With no FILE it opens the game's example. Press ? for the keys and the rules, "
                  "and q to quit."),
    .examples = "malpan play newgame2 input.txt\n"
                "malpan play platforms --board 5x5 --side B\n",
    .flags =
        (const struct flag *const[]){&side_flag, &board_flag, &a_flag, &b_flag, &max_turns_flag,
                                     &threads_flag, &memory_flag, &thinking_time_flag, NULL},
    .run = run_play,
};
