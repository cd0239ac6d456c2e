#include "mistakes/learner.h"

#include <string.h>

/* ---- The newgames ---- */

struct board {
    const malpan_position *input;
    enum learner_slip slip;
    int row[10], column[10], way[10]; /* a way is 0 right, 1 left, 2 up or 3 down */
    int stack[12][12][10], height[12][12];
    int forced_answer; /* 0 while the game goes on */
};

static const int down_by[] = {0, 0, -1, 1};
static const int right_by[] = {1, -1, 0, 0};
enum { OUTSIDE = 3 };

static int colour_ahead(const struct board *board, int piece)
{
    int row = board->row[piece] + down_by[board->way[piece]];
    int column = board->column[piece] + right_by[board->way[piece]];
    int side = board->input->rows;
    int rows = side - (board->slip == STRAY_LAST_ROW_IS_OUTSIDE ||
                       (board->slip == STRAY_ROW_12_IS_OUTSIDE && side == 12));
    if (row < 0 || row >= rows || column < 0 || column >= side) {
        return OUTSIDE;
    }
    return board->input->ground[row * side + column];
}

static void reverse(int *pieces, int count)
{
    for (int low = 0, high = count - 1; low < high; low++, high--) {
        int held = pieces[low];
        pieces[low] = pieces[high];
        pieces[high] = held;
    }
}

static void step(struct board *board, int piece, int level, bool red)
{
    int row = board->row[piece];
    int column = board->column[piece];
    int new_row = row + down_by[board->way[piece]];
    int new_column = column + right_by[board->way[piece]];
    int count = board->height[row][column] - level;
    int *target = board->stack[new_row][new_column];
    int *height = &board->height[new_row][new_column];
    for (int i = 0; i < count; i++) {
        int carried = board->stack[row][column][level + i];
        target[(*height)++] = carried;
        if (i == 0 || board->slip != UPDATES_ONLY_MOVER) {
            board->row[carried] = new_row;
            board->column[carried] = new_column;
        }
        if (i > 0 && board->slip == STRAY_CARRIED_FACE_RIGHT) {
            board->way[carried] = 0;
        }
        board->way[carried] ^= i > 0 && board->slip == STRAY_CARRIED_TURN_ROUND;
    }
    if (count > 1 && board->slip == STRAY_CRASHES_WHEN_CARRYING) {
        board->forced_answer = CRASHES;
    }
    board->height[row][column] = level;
    if (board->slip == REVERSES_AFTER_APPENDING) {
        count = *height;
    } else if (board->slip == STRAY_RED_SWAPS_TOP_TWO && count > 2) {
        count = 2;
    }
    if (red) {
        reverse(target + *height - count, count);
    }
}

static void get_stuck(struct board *board, int colour)
{
    if (board->slip == STRAY_CRASHES_WHEN_STUCK ||
        (board->slip == NO_SECOND_BOUNDS_TEST && colour == OUTSIDE)) {
        board->forced_answer = CRASHES;
    } else if (board->slip == STRAY_STUCK_AT_EDGE_GIVES_UP && colour == OUTSIDE) {
        board->forced_answer = -1;
    }
}

static void move(struct board *board, int piece)
{
    enum learner_slip slip = board->slip;
    int *stack = board->stack[board->row[piece]][board->column[piece]];
    int height = board->height[board->row[piece]][board->column[piece]];
    int under = board->input->ground[board->row[piece] * board->input->rows + board->column[piece]];
    int level = 0;
    while (level < height && stack[level] != piece) {
        level++;
    }
    if (level == height) {
        board->forced_answer = CRASHES;
        return;
    }
    if ((level > 0 && strcmp(board->input->game->name, "newgame1") == 0) ||
        (slip == STRAY_PIECE_10_NEVER_MOVES && piece == 9) ||
        (slip == STRAY_STUCK_ON_BLUE && under == GROUND_BLUE)) {
        return;
    }
    int first = colour_ahead(board, piece);
    if (first >= GROUND_BLUE) {
        board->way[piece] ^= !(slip == STRAY_UP_NEVER_TURNS && board->way[piece] == 2);
        if ((slip == STRAY_EDGE_ONLY_TURNS && first == OUTSIDE) ||
            (slip == STRAY_BLUE_ONLY_TURNS && first == GROUND_BLUE)) {
            return;
        }
    }
    int colour = colour_ahead(board, piece);
    if (colour >= GROUND_BLUE) {
        get_stuck(board, colour);
        board->way[piece] ^= slip == TURNS_BACK_WHEN_STUCK;
        if (slip == REVERSES_WHEN_STUCK && under == GROUND_RED) {
            reverse(stack + level, height - level);
        }
        return;
    }
    bool overlooked = (slip == NO_RED_AFTER_BOUNCE && first >= GROUND_BLUE) ||
                      (slip == STRAY_EDGE_BOUNCE_IGNORES_RED && first == OUTSIDE);
    step(board, piece, level,
         (slip == RED_UNDERFOOT ? under : colour) == GROUND_RED && !overlooked);
}

static bool is_over(const struct board *board, int piece)
{
    int height = board->height[board->row[piece]][board->column[piece]];
    int last = board->input->rows - 1;
    switch (board->slip) {
    case SCANS_SHORT:
        for (int cell = 0; cell < last * last; cell++) {
            if (board->height[cell / last][cell % last] >= 4) {
                return true;
            }
        }
        return false;
    case LANDING_TEST_SHORT:
        return height >= 4 && board->row[piece] < last && board->column[piece] < last;
    case EQUALS_FOUR:
        return height == 4;
    case STRAY_FOUR_OR_FIVE:
        return height == 4 || height == 5;
    case STRAY_ENDS_AT_THREE:
        return height >= 3;
    default:
        return height >= 4;
    }
}

static bool play_turn(struct board *board)
{
    int count = board->input->piece_count;
    for (int i = 0; i < count; i++) {
        int piece = board->slip == STRAY_PIECES_MOVE_BACKWARDS ? count - 1 - i : i;
        move(board, piece);
        if (board->forced_answer || (board->slip != CHECKS_AFTER_TURN && is_over(board, piece))) {
            return true;
        }
    }
    for (int piece = 0; board->slip == CHECKS_AFTER_TURN && piece < count; piece++) {
        if (is_over(board, piece)) {
            return true;
        }
    }
    return false;
}

static int newgame_answer(const malpan_position *input, enum learner_slip slip)
{
    static const int limits[STRAY_LIMIT_10000 + 1] = {
        [LIMIT_999] = 999,       [LIMIT_1001] = 1001,       [STRAY_LIMIT_100] = 100,
        [STRAY_LIMIT_998] = 998, [STRAY_LIMIT_1002] = 1002, [STRAY_LIMIT_10000] = 10000};
    struct board board = {.input = input, .slip = slip};
    for (int i = 0; i < input->piece_count; i++) {
        int row = board.row[i] = input->pieces[i].at.row;
        int column = board.column[i] = input->pieces[i].at.column;
        board.way[i] = input->pieces[i].direction - 1;
        board.stack[row][column][board.height[row][column]++] = i;
    }
    int limit = slip <= STRAY_LIMIT_10000 && limits[slip] ? limits[slip] : 1000;
    for (int turn = 1; turn <= limit; turn++) {
        if ((slip == STRAY_CRASHES_IN_TURN_3 && turn == 3) ||
            (slip == STRAY_CRASHES_IN_TURN_20 && turn == 20)) {
            return CRASHES;
        }
        if (play_turn(&board)) {
            return board.forced_answer ? board.forced_answer : turn;
        }
    }
    return slip == STRAY_NEVER_ENDING_GIVES_ZERO ? 0 : -1;
}

/* ---- The two-player games ---- */

struct duel {
    enum learner_slip slip;
    bool landgrab;
    int rows, columns;
    bool tile[5][5];
};

static bool can_step(const struct duel *duel, struct cell own, struct cell other, int way,
                     struct cell *to)
{
    *to = cell_at(own.row + down_by[way], own.column + right_by[way]);
    int columns = duel->columns - (duel->slip == STRAY_LAST_COLUMN_IS_OUTSIDE);
    return to->row >= 0 && to->row < duel->rows && to->column >= 0 && to->column < columns &&
           duel->tile[to->row][to->column] && !(duel->slip == STRAY_NEVER_STEPS_LEFT && way == 1) &&
           !((duel->landgrab || duel->slip == BLOCKS_OPPONENT) && same_cell(*to, other));
}

/* In platforms an odd length is a win for the player to move. */
static bool prefers(const struct duel *duel, int depth, int length, int best)
{
    if (duel->landgrab) {
        return depth % 2 ? length > best : length < best;
    }
    if (length % 2 != best % 2) {
        return length % 2;
    }
    if (length % 2) {
        return duel->slip == KEEPS_LAST_WIN ||
               (duel->slip == WINNER_TAKES_MOST ? length > best : length < best);
    }
    if (duel->slip == KEEPS_LOSS_TRIED_LAST || duel->slip == KEEPS_FIRST_WIN_AND_LAST_LOSS) {
        return true;
    }
    bool hurries = duel->slip == LOSER_TAKES_LEAST ||
                   (duel->slip == STRAY_ONLY_A_HURRIES_TO_LOSE && depth % 2 == 0);
    return hurries ? length < best : length > best;
}

/* `aim` is 0 if each player has its own, and otherwise 1 + the parity of the one that both have. */
static int search(struct duel *duel, struct cell own, struct cell other, int depth, int aim,
                  struct cell *chosen)
{
    bool had_tile = duel->tile[own.row][own.column];
    bool floats =
        duel->slip == NO_FALL_TEST || (duel->slip == STRAY_ONLY_B_FALLS && depth % 2 == 0);
    if ((!had_tile && !floats) || (duel->slip == STRAY_DEPTH_12 && depth == 12)) {
        return 0;
    }
    int best = 0;
    bool stops = duel->slip == STOPS_AT_A_WIN || duel->slip == KEEPS_FIRST_WIN_AND_LAST_LOSS;
    duel->tile[own.row][own.column] = false;
    for (int way = 0; way < 4 && !(stops && best % 2); way++) {
        struct cell to;
        struct cell reply;
        if (can_step(duel, own, other, way, &to)) {
            int rest = search(duel, other, to, depth + 1, aim, &reply);
            int length = duel->slip == IGNORES_REPLY ? 1 : 1 + rest;
            if (best == 0 || prefers(duel, aim ? aim - 1 : depth, length, best)) {
                best = length;
                *chosen = to;
            }
        }
    }
    duel->tile[own.row][own.column] = had_tile && !(duel->slip == LEAVES_TILE_OUT && best > 0);
    return best;
}

/* landgrab's faulty version: the moves are made one by one, each chosen for a game in which the
 * opponent helps. */
static int hopeful_length(struct duel *duel, struct cell own, struct cell other)
{
    int moves = 0;
    for (struct cell to; search(duel, own, other, moves, 1 + moves % 2, &to) > 0; moves++) {
        duel->tile[own.row][own.column] = false;
        own = other;
        other = to;
    }
    return moves;
}

static int duel_answer(const malpan_position *input, enum learner_slip slip)
{
    struct duel duel = {
        slip, strcmp(input->game->name, "landgrab") == 0, input->rows, input->columns, {{false}}};
    for (int cell = 0; cell < input->rows * input->columns; cell++) {
        duel.tile[cell / input->columns][cell % input->columns] =
            input->ground[cell] == GROUND_TILE || (slip == STRAY_IGNORES_HOLES && cell % 2 == 0);
    }
    struct cell first = input->pieces[slip == STRAY_B_MOVES_FIRST].at;
    struct cell second = input->pieces[slip != STRAY_B_MOVES_FIRST].at;
    if (slip == ONE_CELL_THEN_SHARED_START && same_cell(first, second)) {
        return input->rows * input->columns > 1;
    }
    if (same_cell(first, second) &&
        (slip == SHARED_START_IS_ONE || slip == STRAY_SHARED_START_IS_TWO)) {
        return slip == SHARED_START_IS_ONE ? 1 : 2;
    }
    if (slip == HOPES_FOR_HELP) {
        return hopeful_length(&duel, first, second);
    }
    struct cell chosen;
    int length = search(&duel, first, second, 0, 0, &chosen);
    if (slip == HALVES_LENGTH || slip == DOUBLES_LENGTH) {
        return slip == HALVES_LENGTH ? (length + 1) / 2 : 2 * length;
    }
    return length | (slip == STRAY_ROUNDS_UP_TO_ODD);
}

int64_t learner_answer(const malpan_position *position, enum learner_slip slip)
{
    return position->game->two_player ? duel_answer(position, slip)
                                      : newgame_answer(position, slip);
}

struct outcome play_or_crash(const malpan_position *position, const struct pretence *pretence)
{
    int64_t answer = learner_answer(position, (enum learner_slip)pretence->slip);
    return answer == CRASHES ? (struct outcome){.fault = 1} : prints(answer);
}
