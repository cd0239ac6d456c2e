/* malpan play: step through a game, or play the perfect opponent, on the whole screen. */
#include "cli/commands/play.h"

#include <string.h>

#include "cli/flags.h"
#include "cli/messages.h"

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

static enum exit_status run_play(const struct call *call)
{
    malpan_options options;
    int side;
    if (!flag_options(call, &options) || !read_side(call, &side)) {
        return EXIT_TROUBLE;
    }
    return play_as(call, side, options);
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
