/* Solutions written the way that a learner writes them, sharing nothing with the games' own,
 * each with one slip switched on. Some slips are known mistakes, and the strays are not. */
#ifndef MALPAN_TESTS_MISTAKES_LEARNER_H
#define MALPAN_TESTS_MISTAKES_LEARNER_H

#include "mistakes/pretend.h"

enum learner_slip {
    NO_SLIP,

    /* The newgames */
    LIMIT_999,
    LIMIT_1001,
    EQUALS_FOUR,
    CHECKS_AFTER_TURN,
    TURNS_BACK_WHEN_STUCK,
    REVERSES_WHEN_STUCK,
    NO_RED_AFTER_BOUNCE,
    REVERSES_AFTER_APPENDING,
    RED_UNDERFOOT,
    SCANS_SHORT,
    LANDING_TEST_SHORT,
    NO_SECOND_BOUNDS_TEST,
    UPDATES_ONLY_MOVER,
    STRAY_LIMIT_100,
    STRAY_LIMIT_998,
    STRAY_LIMIT_1002,
    STRAY_LIMIT_10000,
    STRAY_ENDS_AT_THREE,
    STRAY_FOUR_OR_FIVE,
    STRAY_LAST_ROW_IS_OUTSIDE,
    STRAY_ROW_12_IS_OUTSIDE,
    STRAY_EDGE_ONLY_TURNS,
    STRAY_BLUE_ONLY_TURNS,
    STRAY_UP_NEVER_TURNS,
    STRAY_RED_SWAPS_TOP_TWO,
    STRAY_CARRIED_FACE_RIGHT,
    STRAY_CARRIED_TURN_ROUND,
    STRAY_CRASHES_WHEN_STUCK,
    STRAY_CRASHES_WHEN_CARRYING,
    STRAY_CRASHES_IN_TURN_3,
    STRAY_CRASHES_IN_TURN_20,
    STRAY_STUCK_AT_EDGE_GIVES_UP,
    STRAY_EDGE_BOUNCE_IGNORES_RED,
    STRAY_PIECE_10_NEVER_MOVES,
    STRAY_PIECES_MOVE_BACKWARDS,
    STRAY_NEVER_ENDING_GIVES_ZERO,
    STRAY_STUCK_ON_BLUE,

    /* The two-player games */
    SHARED_START_IS_ONE,
    BLOCKS_OPPONENT,
    NO_FALL_TEST,
    WINNER_TAKES_MOST,
    LOSER_TAKES_LEAST,
    STOPS_AT_A_WIN,
    KEEPS_LAST_WIN,
    HOPES_FOR_HELP,
    KEEPS_LOSS_TRIED_LAST,
    KEEPS_FIRST_WIN_AND_LAST_LOSS,
    LEAVES_TILE_OUT,
    HALVES_LENGTH,
    DOUBLES_LENGTH,
    IGNORES_REPLY,
    ONE_CELL_THEN_SHARED_START,
    STRAY_NEVER_STEPS_LEFT,
    STRAY_LAST_COLUMN_IS_OUTSIDE,
    STRAY_B_MOVES_FIRST,
    STRAY_DEPTH_12,
    STRAY_ONLY_A_HURRIES_TO_LOSE,
    STRAY_ONLY_B_FALLS,
    STRAY_IGNORES_HOLES,
    STRAY_ROUNDS_UP_TO_ODD,
    STRAY_SHARED_START_IS_TWO
};

/* The answer of a program that crashes. */
enum { CRASHES = -2 };

int64_t learner_answer(const malpan_position *position, enum learner_slip slip);

/* As play_with_slip, but CRASHES is a crash. */
struct outcome play_or_crash(const malpan_position *position, const struct pretence *pretence);

#endif
