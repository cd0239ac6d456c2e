/* newgame1 and newgame2, as the rest of the program meets them. */
#include "core/generator.h"
#include "games/newgame/abreast.h"
#include "games/newgame/format.h"
#include "games/newgame/narrator.h"
#include "games/newgame/rules.h"
#include "games/newgame/solve.h"

extern const struct generator newgame_generator;
extern const struct teaching newgame_teaching;

static const char board[] =
    N_("The board has N rows and N columns, and each cell is white, red or blue. K pieces, "
       "numbered from 1, start on different cells, of any colour. Each faces right, left, up or "
       "down. Pieces that come to one cell form a stack.");
static const char any_moves[] =
    N_("In a turn, pieces 1 to K move in order, each one cell the way it faces. A piece moves "
       "wherever it lies in its stack. It carries every piece above it and leaves those below. "
       "Carried pieces keep their own directions.");
static const char bottom_moves[] =
    N_("In a turn, pieces 1 to K move in order, each one cell the way it faces. A piece moves only "
       "if it is at the bottom of its stack when its time comes; otherwise it is skipped. It "
       "carries every piece above it. Carried pieces keep their own directions.");
static const char white[] =
    N_("White ahead: the moving pieces go on top of whatever is there, in the same order.");
static const char red[] =
    N_("Red ahead: the moving pieces are reversed, and then go on top. The pieces already there "
       "keep their order.");
static const char blue[] =
    N_("Blue or the edge ahead: the mover alone turns round, and steps onto the cell now ahead by "
       "the rule for white or red. If that way is blue or the edge too, nothing moves and nothing "
       "is reversed, and the mover keeps its new direction.");
static const char ending[] =
    N_("The game ends at the move that makes a stack of four or more, even in the middle of a "
       "turn. The answer is that turn's number, counted from 1, or -1 if the game has not ended "
       "when turn 1000 is over. Ending in turn 1000 gives 1000, and ending in turn 1001 gives -1.");
static const char input[] =
    N_("Input: a line with N and K; then N lines of N colours (0 white, 1 red, 2 blue); then a "
       "line for each piece, with its row, column and direction (1 right, 2 left, 3 up, 4 down). "
       "Rows count from 1 at the top, and columns from 1 at the left. In the contest N is 4 to 12 "
       "and K is 4 to 10.");

static const char example[] = "4 4\n"
                              "0 0 1 2\n"
                              "0 1 0 0\n"
                              "0 0 0 0\n"
                              "2 0 1 0\n"
                              "1 1 1\n"
                              "1 2 1\n"
                              "2 3 3\n"
                              "3 2 3\n";

#define NEWGAME_OPERATIONS                                                                         \
    .origin = 1, .is_square = true, .has_turn_limit = true, .example = example,                    \
    .read = newgame_read, .write = newgame_write, .validate = newgame_validate,                    \
    .solve = newgame_solve, .solve_many = newgame_solve_many, .play = newgame_play,                \
    .next_move = newgame_next_move, .narrator = &newgame_narrator,                                 \
    .generator = &newgame_generator, .teaching = TEACHING(newgame_teaching)

const malpan_game newgame1_game = {
    .name = "newgame1",
    .number = "17780",
    .other_names = (const char *const[]){"새로운 게임", "새로운 게임 1", NULL},
    .title = N_("New Game"),
    .rules = (const char *const[]){board, bottom_moves, white, red, blue, ending, input, NULL},
    .variant = NEWGAME_BOTTOM_MOVES,
    NEWGAME_OPERATIONS,
};

const malpan_game newgame2_game = {
    .name = "newgame2",
    .number = "17837",
    .other_names = (const char *const[]){"새로운 게임 2", "이상한 윷놀이", NULL},
    .title = N_("New Game 2"),
    .rules = (const char *const[]){board, any_moves, white, red, blue, ending, input, NULL},
    .variant = NEWGAME_ANY_MOVES,
    NEWGAME_OPERATIONS,
};
