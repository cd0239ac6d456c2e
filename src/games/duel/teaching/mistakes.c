/* The known mistakes of platforms and landgrab. */
#include "games/duel/teaching/mistaken_rules.h"

enum { PLATFORMS = 1 << DUEL_PLATFORMS, LANDGRAB = 1 << DUEL_LANDGRAB };

static const char platforms_aims[] = N_("The player who can force a win plays for the shortest "
                                        "win, and the other for the longest game.");
static const char landgrab_aims[] =
    N_("A plays for the shortest game and B for the longest, whoever gets stuck.");
static const char stuck_rule[] =
    N_("A player with no tile to step onto loses without moving, even on a shared tile.");
static const char sharing_rule[] = N_("Play goes on from a shared tile: the player to move steps "
                                      "off it and wins, or has no step and loses.");
static const char counting_rule[] =
    N_("The answer is the number of moves that A and B make in all, each counted once.");
static const char both_hurry[] = N_("The program lets both players play for the shortest game.");
static const char both_prolong[] = N_("The program lets both players play for the longest game.");

const struct mistake duel_mistakes[] = {
    {.id = "shared-start-always-one",
     .description = N_("The program answers 1 for a shared start even when A cannot move."),
     .rule = stuck_rule,
     .forms = {SHARED_START_GIVES_ONE},
     .absent_from = LANDGRAB},
    {.id = "shared-tile-wins-when-stuck",
     .description = N_("On a shared tile, the program gives the player to move a win in one move "
                       "even when it cannot move."),
     .rule = stuck_rule,
     .forms = {SHARING_WINS_IN_ONE},
     .absent_from = LANDGRAB},
    /* A program in which players never meet may have no test for a tile that has gone. */
    {.id = "shared-tile-forbidden",
     .description = N_("The program lets nobody step onto the opponent's tile."),
     .rule = N_("A player may step onto any neighbouring tile, even the one that the opponent is "
                "on."),
     .forms = {SHARING_FORBIDDEN, SHARING_FORBIDDEN | NEVER_FALLS},
     .absent_from = LANDGRAB},
    {.id = "shared-tile-survives",
     .description = N_("The program lets a player move after its tile has vanished."),
     .rule = N_("When one player leaves a shared tile, the tile vanishes and the other player "
                "loses."),
     .forms = {NEVER_FALLS},
     .absent_from = LANDGRAB},
    {.id = "shared-tile-ends-at-once",
     .description = N_("The program ends the game as soon as a tile is shared, and lets the player "
                       "to move win."),
     .rule = sharing_rule,
     .forms = {SHARING_WINS_AT_ONCE, SHARING_WINS_AT_ONCE | TESTS_STUCK_FIRST},
     .absent_from = LANDGRAB},
    {.id = "shared-tile-captures",
     .description = N_("The program ends the game as soon as a tile is shared, and lets the player "
                       "who stepped onto it win."),
     .rule = sharing_rule,
     .forms = {SHARING_LOSES_AT_ONCE},
     .absent_from = LANDGRAB},
    {.id = "shared-tile-allowed",
     .description = N_("The program lets a player step onto the opponent's tile."),
     .rule = N_("In landgrab nobody may step onto the opponent's tile."),
     .forms = {SHARING_ALLOWED, SHARING_ALLOWED | NEVER_FALLS},
     .absent_from = PLATFORMS},

    {.id = "winner-prolongs",
     .description = N_("The program lets the winner play for the longest win."),
     .rule = N_("The player who can force a win takes the shortest way to it."),
     .forms = {WINNER_PROLONGS},
     .absent_from = LANDGRAB},
    {.id = "loser-hurries",
     .description = N_("The program lets the loser play for the shortest game."),
     .rule = N_("The player who cannot avoid losing holds out for as long as possible."),
     .forms = {LOSER_HURRIES},
     .absent_from = LANDGRAB},
    {.id = "first-win-taken",
     .description = N_("The program takes the first winning move that it finds, or the last, "
                       "and not the quickest."),
     .rule = N_("The player who can force a win takes the shortest way to it."),
     .forms = {TAKES_FIRST_WIN},
     .absent_from = LANDGRAB,
     .follows_order = true},
    {.id = "last-loss-taken",
     .description = N_(
         "When every move loses, the program takes the last one that it tries, or the first, and not the longest."),
     .rule = N_("The player who cannot avoid losing holds out for as long as possible."),
     .forms = {KEEPS_LAST_LOSS},
     .absent_from = LANDGRAB,
     .follows_order = true},
    {.id = "shortest-playout",
     .description = both_hurry,
     .rule = platforms_aims,
     .forms = {BOTH_HURRY},
     .absent_from = LANDGRAB},
    {.id = "longest-playout",
     .description = both_prolong,
     .rule = platforms_aims,
     .forms = {BOTH_PROLONG},
     .absent_from = LANDGRAB},
    {.id = "longest-win-for-a",
     .description = N_("The program looks for the longest game that A wins, even if B has to "
                       "blunder in it."),
     .rule = platforms_aims,
     .forms = {BOTH_HELP_A | NO_WIN_GIVES_ZERO, BOTH_HELP_A, BOTH_HELP_A | A_LOSES_SOONEST},
     .absent_from = LANDGRAB},
    {.id = "shortest-win-for-a",
     .description =
         N_("The program looks for the shortest game that A wins, even if B has to blunder in it."),
     .rule = platforms_aims,
     .forms = {BOTH_HELP_A | A_WINS_SOONEST, BOTH_HELP_A | A_WINS_SOONEST | NO_WIN_GIVES_ZERO,
               BOTH_HELP_A | A_WINS_SOONEST | A_LOSES_SOONEST},
     .absent_from = LANDGRAB},
    {.id = "a-hurries-b-prolongs",
     .description = N_("The program lets A play for the shortest game and B for the longest, "
                       "whoever wins."),
     .rule = platforms_aims,
     .forms = {A_HURRIES},
     .absent_from = LANDGRAB},

    {.id = "opponent-shares-aim",
     .description = N_("The program lets each player choose its move as if the opponent shared its "
                       "aim."),
     .rule = N_("Each player expects the other's real aim, so minimum and maximum alternate at "
                "every level of the search."),
     .forms = {EXPECTS_HELP},
     .absent_from = PLATFORMS,
     .follows_order = true},
    {.id = "shortest-playout",
     .description = both_hurry,
     .rule = landgrab_aims,
     .forms = {BOTH_HURRY},
     .absent_from = PLATFORMS},
    {.id = "longest-playout",
     .description = both_prolong,
     .rule = landgrab_aims,
     .forms = {BOTH_PROLONG},
     .absent_from = PLATFORMS},
    {.id = "aims-swapped",
     .description = N_("The program lets A play for the longest game and B for the shortest."),
     .rule = landgrab_aims,
     .forms = {B_HURRIES},
     .absent_from = PLATFORMS},
    {.id = "plays-to-win",
     .description = N_("The program lets each player try to make the last move, as in platforms."),
     .rule = landgrab_aims,
     .forms = {PLAY_TO_WIN},
     .absent_from = PLATFORMS},

    /* A swapped start may have no tile, which programs notice or not by how they test for a fall.
     */
    {.id = "row-column-swapped",
     .description = N_("The program reads the players' positions as [column, row]."),
     .rule = N_("A position is [row, column], so a player stands on board[row][column]."),
     .forms = {SWAPS_ROW_AND_COLUMN, SWAPS_ROW_AND_COLUMN | FALLS_ONLY_IF_LEFT}},
    {.id = "move-off-by-one",
     .description = N_("The program counts one move too many."),
     .rule = N_("The answer counts the steps taken, and not the turn on which a player finds that "
                "it has none."),
     .forms = {COUNTS_ONE_MORE}},
    {.id = "counts-rounds",
     .description = N_(
         "The program answers half the number of moves, as if it counted rounds or only one player's moves."),
     .rule = counting_rule,
     .forms = {COUNTS_ROUNDS_BEGUN, COUNTS_WHOLE_ROUNDS}},
    {.id = "counts-moves-twice",
     .description = N_(
         "The program answers twice the number of moves, as if each level of the search added 1 to a count that is already the total."),
     .rule = counting_rule,
     .forms = {COUNTS_TWICE}},

    {.id = "tile-not-restored",
     .description = N_(
         "The program does not put a tile back after trying a move, so the moves that it tries later find the tile gone."),
     .rule = N_(
         "Every move from a position is tried on the same board, so a tile taken away before the recursive call is put back after it."),
     .forms = {NEVER_RESTORES, NEVER_RESTORES | FALLS_ONLY_IF_LEFT},
     .follows_order = true,
     .stands_alone = true},
    {.id = "only-first-move-counted",
     .description = N_(
         "The program answers 1 whenever A can move, as if the result of the recursive call were dropped or overwritten."),
     .rule =
         N_("The length of a game is 1 for the move, plus the length of the game that follows it."),
     .forms = {DROPS_RESULT},
     .stands_alone = true},
    {0},
};

enum {
    /* With any of these, who wins is nothing to the players. */
    OTHER_AIMS = A_HURRIES | B_HURRIES | BOTH_HURRY | BOTH_PROLONG | BOTH_HELP_A | EXPECTS_HELP
};

const quirk_set duel_alternatives[] = {
    OTHER_AIMS | PLAY_TO_WIN | WINNER_PROLONGS | TAKES_FIRST_WIN,
    OTHER_AIMS | LOSER_HURRIES | KEEPS_LAST_LOSS,
    COUNTS_ONE_MORE | COUNTS_ROUNDS_BEGUN | COUNTS_WHOLE_ROUNDS | COUNTS_TWICE,
    SHARING_WINS_AT_ONCE | SHARING_LOSES_AT_ONCE | SHARING_WINS_IN_ONE | NEVER_FALLS,
    0,
};
