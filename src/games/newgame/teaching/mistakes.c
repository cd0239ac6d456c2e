/* The known mistakes of newgame1 and newgame2. */
#include "games/newgame/teaching/mistaken_rules.h"

enum { NEWGAME1 = 1 << NEWGAME_BOTTOM_MOVES, NEWGAME2 = 1 << NEWGAME_ANY_MOVES };

static const char counting_rule[] =
    N_("The answer is the number of the turn in which the game ends, and the first turn is 1.");
static const char height_rule[] = N_("Any stack of four or more pieces ends the game.");
static const char misses_last_lines[] =
    N_("The program does not see a stack in the last row or the last column.");
static const char anywhere_rule[] =
    N_("A stack of four or more ends the game on any cell, up to row N and column N.");
static const char direction_rule[] = N_("Carried pieces always keep their own directions.");

static const char directions[] =
    N_("The directions are 1 right, 2 left, 3 up and 4 down, and row 1 is at the top.");

const struct mistake newgame_mistakes[] = {
    {.id = "plays-turn-1001",
     .description = N_("The program plays turn 1001 too, and can give it as the answer."),
     .rule = N_("If the game has not ended when turn 1000 is over, the answer is -1."),
     .forms = {PLAYS_TURN_1001}},
    {.id = "stops-before-turn-1000",
     .description = N_("The program answers -1 for a game that ends in turn 1000."),
     .rule = N_("Turn 1000 is played in full, and a game that ends in it has the answer 1000."),
     .forms = {STOPS_AFTER_TURN_999}},
    /* A wrong counter takes the limit with it if the loop tests that same counter. */
    {.id = "turn-off-by-one",
     .description = N_("The program counts turns from 0, so its answer is one too small."),
     .rule = counting_rule,
     .forms = {ANSWERS_ONE_LESS, ANSWERS_ONE_LESS | PLAYS_TURN_1001}},
    {.id = "turn-one-too-many",
     .description = N_("The program counts one turn too many."),
     .rule = counting_rule,
     .forms = {ANSWERS_ONE_MORE, ANSWERS_ONE_MORE | STOPS_AFTER_TURN_999}},

    {.id = "height-at-turn-end",
     .description = N_("The program looks at the heights of stacks only when a turn is over."),
     .rule = N_("The game ends at the very move that makes a stack of four or more, even in the "
                "middle of a turn."),
     .forms = {LOOKS_AT_TURN_END},
     .harmless_in = NEWGAME1},
    {.id = "exactly-four",
     .description = N_("The program ends the game only at a stack of exactly four, and misses one "
                       "of five or six."),
     .rule = height_rule,
     .forms = {NEEDS_EXACTLY_FOUR, NEEDS_EXACTLY_FOUR | LOOKS_EVERYWHERE,
               NEEDS_EXACTLY_FOUR | LOOKS_WHEN_STUCK}},
    {.id = "more-than-four",
     .description = N_("The program ends the game only at a stack of five or more."),
     .rule = height_rule,
     .forms = {NEEDS_FIVE}},
    {.id = "bounce-skips-height",
     .description = N_("The program does not look at the stack that a piece makes after turning "
                       "round."),
     .rule = N_("A stack of four or more ends the game at once, whichever kind of move made it."),
     .forms = {BOUNCE_NEVER_LOOKS}},
    /* In newgame2, to look only when a turn is over is a second mistake. */
    {.id = "height-misses-last-row",
     .description = misses_last_lines,
     .rule = anywhere_rule,
     .forms = {MISSES_LAST_LINES | LOOKS_EVERYWHERE, MISSES_LAST_LINES | LOOKS_AT_TURN_END,
               MISSES_LAST_LINES},
     .absent_from = NEWGAME2},
    {.id = "height-misses-last-row",
     .description = misses_last_lines,
     .rule = anywhere_rule,
     .forms = {MISSES_LAST_LINES | LOOKS_EVERYWHERE, MISSES_LAST_LINES},
     .absent_from = NEWGAME1},

    {.id = "stuck-keeps-direction",
     .description =
         N_("The program lets a piece that is blocked both ways keep its old direction."),
     .rule = N_("A piece that is blocked both ways stays where it is, but it has turned round and "
                "keeps its new direction."),
     .forms = {STUCK_KEEPS_DIRECTION},
     .harmless_in = NEWGAME1},
    {.id = "stuck-on-red-reverses",
     .description = N_("When a piece on red is blocked both ways, the program reverses it and what "
                       "it carries."),
     .rule = N_("Red reverses only pieces that step onto it, so a piece that cannot move reverses "
                "nothing."),
     .forms = {STUCK_ON_RED_REVERSES}},
    {.id = "bounce-ignores-red",
     .description = N_("After a piece turns round, the program treats the cell that it enters as "
                       "white, even if it is red."),
     .rule = N_("Red reverses the moving pieces whether or not the mover has just turned round."),
     .forms = {BOUNCE_IGNORES_RED}},
    {.id = "bounce-stays",
     .description = N_("The program turns a piece round but does not let it step."),
     .rule = N_("A piece that turns round steps the other way in the same move, unless that way is "
                "blocked too."),
     .forms = {BOUNCE_STAYS}},
    {.id = "bounce-forgets-direction",
     .description = N_("The program uses a piece's new direction for one step and does not store "
                       "it."),
     .rule = N_("A piece that turns round keeps its new direction for later turns."),
     .forms = {BOUNCE_FORGETS | STUCK_KEEPS_DIRECTION, BOUNCE_FORGETS}},
    {.id = "bounce-enters-blue",
     .description = N_("After a piece turns round, the program lets it step onto blue."),
     .rule = N_("If the cell behind is blue too, the piece turns round and stays where it is."),
     .forms = {BOUNCE_ENTERS_BLUE}},
    {.id = "bounce-leaves-board",
     .description = N_(
         "The program goes wrong once a piece turns round with the edge behind it, as if it did not test the bounds a second time."),
     .rule = N_(
         "If the cell behind is outside the board, the piece turns round and stays where it is."),
     .forms = {LEAVES_TOP_OR_LEFT, LEAVES_BOTTOM_OR_RIGHT, LEAVES_BOARD},
     .derails = true},
    {.id = "bounce-turns-carried",
     .description =
         N_("When a piece turns round, the program turns the pieces that it carries too."),
     .rule = direction_rule,
     .forms = {BOUNCE_TURNS_CARRIED, BOUNCE_TURNS_CARRIED | STUCK_SPARES_CARRIED,
               BOUNCE_ALIGNS_CARRIED, BOUNCE_ALIGNS_CARRIED | STUCK_SPARES_CARRIED}},

    {.id = "carried-take-direction",
     .description = N_("The program gives carried pieces the direction of the piece that carries "
                       "them."),
     .rule = direction_rule,
     .forms = {STEP_ALIGNS_CARRIED}},
    {.id = "carried-left-behind",
     .description = N_(
         "The program goes wrong once it comes to a piece that has been carried, as if it still had that piece's old row and column."),
     .rule = N_(
         "Carried pieces change cells with their carrier, so each of them has a new row and column."),
     .forms = {LOSES_CARRIED},
     .derails = true},
    {.id = "carries-whole-stack",
     .description = N_("The program moves the whole stack, with the pieces under the mover."),
     .rule = N_("A piece carries only the pieces above it, and those below it stay behind."),
     .forms = {CARRIES_WHOLE_STACK},
     .harmless_in = NEWGAME1},
    {.id = "red-reverses-whole-stack",
     .description = N_("On red, the program also reverses the pieces that were already there."),
     .rule = N_("Red reverses only the moving pieces, and those already there keep their order at "
                "the bottom."),
     .forms = {RED_REVERSES_TOGETHER, RED_REVERSES_APART}},
    {.id = "red-ignored",
     .description = N_("The program treats red as white."),
     .rule = N_("Pieces that step onto red are put down in reverse order."),
     .forms = {RED_IGNORED}},
    {.id = "red-of-cell-left",
     .description =
         N_("The program reverses pieces that step off red, and not those that step onto it."),
     .rule = N_("The colour of the cell that the pieces enter decides whether they are reversed."),
     .forms = {RED_OF_CELL_LEFT}},
    {.id = "white-reverses",
     .description = N_("The program reverses pieces that step onto white."),
     .rule = N_("Pieces that step onto white keep their order."),
     .forms = {WHITE_REVERSES}},
    {.id = "lands-underneath",
     .description = N_("The program puts the moving pieces under those that are already there."),
     .rule = N_("Moving pieces go on top of whatever is in the cell."),
     .forms = {LANDS_UNDERNEATH}},

    {.id = "other-game",
     .description = N_("The program solves newgame2: it also moves pieces that are not at the "
                       "bottom."),
     .rule = N_("In newgame1 a piece moves only if it is at the bottom of its stack."),
     .forms = {PLAYS_OTHER_GAME},
     .absent_from = NEWGAME2},
    {.id = "other-game",
     .description = N_("The program solves newgame1: it skips pieces that are not at the bottom."),
     .rule = N_("In newgame2 every piece moves, wherever it is in its stack."),
     .forms = {PLAYS_OTHER_GAME},
     .absent_from = NEWGAME1},
    {.id = "up-down-swapped",
     .description = N_("The program reads direction 3 as down and 4 as up."),
     .rule = directions,
     .forms = {SWAPS_UP_AND_DOWN}},
    {.id = "left-right-swapped",
     .description = N_("The program reads direction 1 as left and 2 as right."),
     .rule = directions,
     .forms = {SWAPS_LEFT_AND_RIGHT}},
    {.id = "axes-swapped",
     .description = N_("The program adds a step's rows to the column, and its columns to the row."),
     .rule = directions,
     .forms = {SWAPS_AXES}},
    {0},
};

const quirk_set newgame_alternatives[] = {
    PLAYS_TURN_1001 | STOPS_AFTER_TURN_999,
    ANSWERS_ONE_LESS | ANSWERS_ONE_MORE,
    NEEDS_EXACTLY_FOUR | NEEDS_FIVE,
    RED_REVERSES_TOGETHER | RED_REVERSES_APART | RED_IGNORED,
    RED_OF_CELL_LEFT | RED_IGNORED,
    0,
};
