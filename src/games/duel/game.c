/* platforms and landgrab, as the rest of the program meets them. */
#include "core/generator.h"
#include "games/duel/format.h"
#include "games/duel/guess.h"
#include "games/duel/narrator.h"
#include "games/duel/reasons.h"
#include "games/duel/solve.h"
#include "games/duel/starts.h"

extern const struct generator duel_generator;
extern const struct teaching duel_teaching;

static const char moves[] =
    N_("The board is a grid in which each cell has a tile or has none. Two players, A and B, each "
       "start on a tile. A moves first, and then they alternate. A move is one step up, down, left "
       "or right onto a tile, and the tile left behind vanishes. Nobody may pass.");
static const char sharing[] =
    N_("The players may start on one tile, and a player may step onto the opponent's. When one of "
       "them leaves a shared tile, it vanishes under the other. The player to move loses if its "
       "own tile has vanished, or if it has no tile to step onto.");
static const char victory[] =
    N_("Both play perfectly. The one who can force a win makes the game as short as possible, and "
       "the other makes it as long as possible. The answer is the number of moves that the two "
       "make together, so an odd answer means that A wins, and an even one that B does.");
static const char no_sharing[] =
    N_("The players start on different tiles, and neither may step onto the opponent's. The game "
       "ends when the player to move has no step.");
static const char length[] =
    N_("Nobody wins. A makes the game as short as possible and B as long as possible, whoever gets "
       "stuck, and each knows what the other wants. The answer is the number of moves that the two "
       "make together.");
static const char input[] = N_(
    "Input: board, a list of rows with 1 for a tile and 0 for none; then aloc and bloc, the "
    "starts of A and B as [row,column], counted from 0 at the top left. A solution is a "
    "function, solution(board, aloc, bloc), that returns the answer. It may also be a program that reads plain numbers and prints the answer: a line with the numbers of rows and columns, a line for each row, and a line for each start. A contest board has 1 to 5 rows and 1 to 5 columns.");

#define DUEL_OPERATIONS                                                                            \
    .origin = 0, .has_tiles = true, .read = duel_read, .write = duel_write,                        \
    .validate = duel_validate, .solve = duel_solve, .play = duel_play, .narrator = &duel_narrator, \
    .generator = &duel_generator, .teaching = TEACHING(duel_teaching)

#define PLAYER_OPERATIONS                                                                          \
    .legal_moves = duel_legal_moves, .analyze = duel_analyze, .solve_starts = duel_solve_starts,   \
    .guess = duel_guess, .describe_no_move = duel_describe_no_move, .aim_of = duel_aim_of,         \
    .describe_choice = duel_describe_choice, .describe_best_move = duel_describe_best_move

const malpan_game platforms_game = {
    .name = "platforms",
    .number = "92345",
    .other_names = (const char *const[]){"사라지는 발판", "disappearing platforms", NULL},
    .title = N_("Disappearing Platforms"),
    .rules = (const char *const[]){moves, sharing, victory, input, NULL},
    .example = "[[1,1,1,1],[1,0,1,1],[1,1,1,1]], [0,0], [2,3]\n",
    .variant = DUEL_PLATFORMS,
    .two_player = &(const struct two_player){PLAYER_OPERATIONS, .prove = duel_prove,
                                             .has_winner = true, .may_share_tile = true},
    DUEL_OPERATIONS,
};

const malpan_game landgrab_game = {
    .name = "landgrab",
    .other_names = (const char *const[]){"땅따먹기", NULL},
    .title = N_("Landgrab"),
    .rules = (const char *const[]){moves, no_sharing, length, input, NULL},
    .example = "[[1,1,1,1,1],[1,1,1,1,1],[1,1,1,1,1],[1,1,1,1,1],[1,1,1,1,1]], [2,0], [2,4]\n",
    .variant = DUEL_LANDGRAB,
    .two_player =
        &(const struct two_player){PLAYER_OPERATIONS, .has_winner = false, .may_share_tile = false},
    DUEL_OPERATIONS,
};
