/* `play` where there is a full screen. */
#include <string.h>

#include "cli/answer.h"
#include "cli/commands/play.h"
#include "cli/flags.h"
#include "cli/input.h"
#include "cli/messages.h"
#include "cli/progress.h"
#include "os/terminal.h"
#include "tui/screen.h"
#include "tui/terminal.h"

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

enum exit_status play_as(const struct call *call, int side, malpan_options options)
{
    if (!have_terminal()) {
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
