/* A newgame with a branch for every quirk. To learn the real rules, read newgame/rules.c. */
#include "games/newgame/teaching/mistaken_rules.h"

#include <string.h>

static const int strides[] = {[DIRECTION_RIGHT] = 1,
                              [DIRECTION_LEFT] = -1,
                              [DIRECTION_UP] = -ROW_STRIDE,
                              [DIRECTION_DOWN] = ROW_STRIDE};

/* A corner of the rim, where a lifted piece waits so that it is not lifted twice. */
enum { LIFTED = 0 };

/* Pieces, from the bottom up. */
struct lifted {
    int height;
    uint8_t pieces[MOST_PIECES];
};

static bool has(const struct mistaken_newgame *state, quirk_set quirks)
{
    return state->quirks & quirks;
}

static int square_of(struct cell cell)
{
    return (cell.row + 1) * ROW_STRIDE + cell.column + 1;
}

void mistaken_newgame_set_out(struct mistaken_newgame *state, const malpan_position *position,
                              quirk_set quirks)
{
    *state = (struct mistaken_newgame){
        .quirks = quirks, .side = position->rows, .piece_count = position->piece_count};
    state->only_bottom_moves = position->game->variant == NEWGAME_BOTTOM_MOVES;
    memset(state->ground, GROUND_NONE, sizeof state->ground);
    for (int row = 0; row < position->rows; row++) {
        memcpy(&state->ground[square_of(cell_at(row, 0))],
               &position->ground[row * position->columns], (size_t)position->columns);
    }
    for (int i = 0; i < position->piece_count; i++) {
        struct piece piece = position->pieces[i];
        bool upright = piece.direction == DIRECTION_UP || piece.direction == DIRECTION_DOWN;
        if (has(state, upright ? SWAPS_UP_AND_DOWN : SWAPS_LEFT_AND_RIGHT)) {
            piece.direction = (uint8_t)opposite(piece.direction);
        }
        if (has(state, SWAPS_AXES)) { /* right changes places with down, and left with up */
            piece.direction = (uint8_t)(DIRECTION_RIGHT + DIRECTION_DOWN - piece.direction);
        }
        state->pieces[i] =
            (struct mistaken_piece){(uint8_t)square_of(piece.at), 0, piece.direction};
        state->heights[square_of(piece.at)] = 1;
        state->noted[i] = state->pieces[i].square;
    }
}

/* ---- Stacks ---- */

/* Takes off the square whatever lies at `level` or higher. */
static inline struct lifted lift(struct mistaken_newgame *state, int square, int level)
{
    struct lifted lifted = {.height = state->heights[square] - level};
    for (int i = 0, found = 0; found < lifted.height; i++) {
        if (state->pieces[i].square == square && state->pieces[i].level >= level) {
            lifted.pieces[state->pieces[i].level - level] = (uint8_t)i;
            state->pieces[i].square = LIFTED;
            found++;
        }
    }
    state->heights[square] = (uint8_t)level;
    return lifted;
}

static void put_down(struct mistaken_newgame *state, const struct lifted *lifted, int square,
                     bool reversed)
{
    for (int i = 0; i < lifted->height; i++) {
        struct mistaken_piece *each =
            &state->pieces[lifted->pieces[reversed ? lifted->height - 1 - i : i]];
        each->square = (uint8_t)square;
        each->level = state->heights[square]++;
    }
}

/* Moves a piece and its load, perhaps to the square that they are on. */
static void carry(struct mistaken_newgame *state, int piece, int to, bool red)
{
    struct mistaken_piece *mover = &state->pieces[piece];
    if (state->heights[mover->square] == 1 && state->heights[to] == 0) {
        state->heights[mover->square] = 0;
        state->heights[to] = 1;
        mover->square = (uint8_t)to;
        return;
    }
    struct lifted load =
        lift(state, mover->square, has(state, CARRIES_WHOLE_STACK) ? 0 : mover->level);
    struct lifted below = lift(state, to, 0);
    bool load_reversed = red ? !has(state, RED_IGNORED) : has(state, WHITE_REVERSES);
    bool below_reversed = red && has(state, RED_REVERSES_TOGETHER | RED_REVERSES_APART);
    bool load_first = has(state, LANDS_UNDERNEATH) != (red && has(state, RED_REVERSES_TOGETHER));
    if (load_first) {
        put_down(state, &load, to, load_reversed);
    }
    put_down(state, &below, to, below_reversed);
    if (!load_first) {
        put_down(state, &load, to, load_reversed);
    }
}

/* Makes what a piece carries face `direction`, or turn round if that is DIRECTION_NONE. */
static void turn_load(struct mistaken_newgame *state, struct mistaken_piece mover,
                      enum direction direction)
{
    for (int i = 0; i < state->piece_count; i++) {
        struct mistaken_piece *each = &state->pieces[i];
        if (each->square == mover.square && each->level > mover.level) {
            each->direction = (uint8_t)(direction ? direction : opposite(each->direction));
        }
    }
}

/* ---- One move ---- */

static inline unsigned step(struct mistaken_newgame *state, int piece, enum direction direction,
                            bool sees_red)
{
    int to = state->pieces[piece].square + strides[direction];
    int looked_at = has(state, RED_OF_CELL_LEFT) ? state->pieces[piece].square : to;
    bool red = sees_red && state->ground[looked_at] == GROUND_RED;
    unsigned facts = (red ? NEWGAME_ONTO_RED : 0U) | (state->heights[to] ? NEWGAME_ONTO_STACK : 0U);
    if (has(state, STEP_ALIGNS_CARRIED)) {
        turn_load(state, state->pieces[piece], direction);
    }
    carry(state, piece, to, red);
    return facts;
}

static unsigned bounce(struct mistaken_newgame *state, int piece)
{
    struct mistaken_piece *mover = &state->pieces[piece];
    enum direction back = opposite(mover->direction);
    enum ground behind = state->ground[mover->square + strides[back]];
    bool stuck =
        behind == GROUND_NONE || (behind == GROUND_BLUE && !has(state, BOUNCE_ENTERS_BLUE));
    if (!has(state, stuck ? STUCK_KEEPS_DIRECTION : BOUNCE_FORGETS)) {
        mover->direction = (uint8_t)back;
    }
    if (has(state, BOUNCE_TURNS_CARRIED | BOUNCE_ALIGNS_CARRIED) &&
        !(stuck && has(state, STUCK_SPARES_CARRIED))) {
        turn_load(state, *mover, has(state, BOUNCE_ALIGNS_CARRIED) ? back : DIRECTION_NONE);
    }
    if (stuck && has(state, STUCK_ON_RED_REVERSES) && state->ground[mover->square] == GROUND_RED) {
        carry(state, piece, mover->square, true);
    }
    if (stuck || has(state, BOUNCE_STAYS)) {
        return NEWGAME_STUCK;
    }
    return step(state, piece, back, !has(state, BOUNCE_IGNORES_RED));
}

static bool is_tall_enough(const struct mistaken_newgame *state, int piece)
{
    int square = state->pieces[piece].square;
    int height = state->heights[square];
    if (has(state, MISSES_LAST_LINES) &&
        (square / ROW_STRIDE == state->side || square % ROW_STRIDE == state->side)) {
        return false;
    }
    if (height == ENDING_HEIGHT) {
        return !has(state, NEEDS_FIVE);
    }
    return height > ENDING_HEIGHT && !has(state, NEEDS_EXACTLY_FOUR);
}

static bool any_is_tall_enough(const struct mistaken_newgame *state)
{
    for (int piece = 0; piece < state->piece_count; piece++) {
        if (is_tall_enough(state, piece)) {
            return true;
        }
    }
    return false;
}

static bool sees_the_end(const struct mistaken_newgame *state, int piece, unsigned facts)
{
    if (has(state, LOOKS_AT_TURN_END)) {
        return piece == state->piece_count - 1 && any_is_tall_enough(state);
    }
    if (has(state, BOUNCE_NEVER_LOOKS) && facts & (NEWGAME_MEETS_BLUE | NEWGAME_MEETS_EDGE)) {
        return false;
    }
    if (has(state, LOOKS_EVERYWHERE)) {
        return any_is_tall_enough(state);
    }
    bool stayed = facts & (NEWGAME_SKIPPED | NEWGAME_STUCK);
    return is_tall_enough(state, piece) && (!stayed || has(state, LOOKS_WHEN_STUCK));
}

static unsigned move_on_board(struct mistaken_newgame *state, int piece)
{
    struct mistaken_piece mover = state->pieces[piece];
    enum ground ahead = state->ground[mover.square + strides[mover.direction]];
    unsigned facts;
    if (mover.level > 0 && state->only_bottom_moves != has(state, PLAYS_OTHER_GAME)) {
        facts = NEWGAME_SKIPPED;
    } else if (ahead == GROUND_BLUE) {
        facts = NEWGAME_MEETS_BLUE | bounce(state, piece);
    } else if (ahead == GROUND_NONE) {
        facts = NEWGAME_MEETS_EDGE | bounce(state, piece);
    } else {
        facts = step(state, piece, mover.direction, true);
    }
    return sees_the_end(state, piece, facts) ? facts | NEWGAME_ENDS : facts;
}

/* ---- Moves that derail ---- */

static bool is_skipped(const struct mistaken_newgame *state, int piece)
{
    return state->only_bottom_moves && state->pieces[piece].level > 0;
}

static bool is_open(const struct mistaken_newgame *state, int square)
{
    return square >= 0 && square < SQUARE_COUNT &&
           (state->ground[square] == GROUND_WHITE || state->ground[square] == GROUND_RED);
}

static unsigned turn_and_step(struct mistaken_newgame *state, int piece, enum direction direction)
{
    state->pieces[piece].direction = (uint8_t)direction;
    unsigned facts = step(state, piece, direction, true);
    return sees_the_end(state, piece, facts) ? facts | NEWGAME_ENDS : facts;
}

/* A piece on the rim can be followed only if it comes straight back. */
static unsigned come_back(struct mistaken_newgame *state, int piece)
{
    struct mistaken_piece mover = state->pieces[piece];
    bool faces_board = is_open(state, mover.square + strides[mover.direction]);
    enum direction way = faces_board ? mover.direction : opposite(mover.direction);
    return is_open(state, mover.square + strides[way]) ? turn_and_step(state, piece, way) : DERAILS;
}

/* A program that plays on finds an empty white cell outside the board. In Python an index of -1
 * gives the far side instead, so the two agree only if the cell there is empty and white. */
static unsigned move_without_bounds(struct mistaken_newgame *state, int piece)
{
    struct mistaken_piece mover = state->pieces[piece];
    if (is_skipped(state, piece)) {
        return NEWGAME_SKIPPED;
    }
    if (state->ground[mover.square] == GROUND_NONE) {
        return come_back(state, piece);
    }
    enum direction back = opposite(mover.direction);
    int behind = mover.square + strides[back];
    bool leaves = !is_open(state, mover.square - strides[back]) &&
                  state->ground[behind] == GROUND_NONE &&
                  has(state, strides[back] < 0 ? LEAVES_TOP_OR_LEFT : LEAVES_BOTTOM_OR_RIGHT);
    if (!leaves) {
        unsigned facts = move_on_board(state, piece);
        return facts & NEWGAME_STUCK && has(state, STOPS_AT_NEAR_MISS) ? DERAILS : facts;
    }
    int far_side = behind - state->side * strides[back];
    bool agreed = strides[back] > 0 ||
                  (state->ground[far_side] == GROUND_WHITE && state->heights[far_side] == 0);
    bool plays_on = has(state, PLAYS_ON) && (agreed || !has(state, STOPS_IN_DOUBT));
    return plays_on ? turn_and_step(state, piece, back) : DERAILS;
}

/* A program that plays on finds nothing to lift, and moves only its note of the piece. In newgame1
 * it takes the piece not to be at the bottom. */
static unsigned move_note(struct mistaken_newgame *state, int piece)
{
    uint8_t *direction = &state->pieces[piece].direction;
    uint8_t *noted = &state->noted[piece];
    if (!state->only_bottom_moves) {
        if (!is_open(state, *noted + strides[*direction])) {
            *direction = (uint8_t)opposite(*direction);
        }
        if (is_open(state, *noted + strides[*direction])) {
            *noted = (uint8_t)(*noted + strides[*direction]);
        }
    }
    return NEWGAME_SKIPPED;
}

static unsigned move_by_notes(struct mistaken_newgame *state, int piece)
{
    struct mistaken_piece mover = state->pieces[piece];
    if (state->noted[piece] != mover.square) {
        return has(state, PLAYS_ON) ? move_note(state, piece) : DERAILS;
    }
    bool has_load = state->heights[mover.square] > mover.level + 1;
    unsigned facts = move_on_board(state, piece);
    state->noted[piece] = state->pieces[piece].square;
    bool carried = has_load && state->noted[piece] != mover.square;
    return carried && has(state, STOPS_AT_NEAR_MISS) ? DERAILS : facts;
}

unsigned mistaken_newgame_move(struct mistaken_newgame *state, int piece)
{
    if (has(state, LEAVES_BOARD)) {
        return move_without_bounds(state, piece);
    }
    return has(state, LOSES_CARRIED) ? move_by_notes(state, piece) : move_on_board(state, piece);
}

/* ---- The whole game ---- */

int64_t mistaken_newgame_play(struct mistaken_newgame *state, int *moves)
{
    int last_turn =
        CONTEST_MAX_TURNS + has(state, PLAYS_TURN_1001) - has(state, STOPS_AFTER_TURN_999);
    /* The pieces as they were after the last turn whose number is a power of two. */
    struct mistaken_piece snapshot[MOST_PIECES] = {{0}};
    uint8_t noted[MOST_PIECES] = {0};
    *moves = 0;
    for (int turn = 1; turn <= last_turn; turn++) {
        for (int piece = 0; piece < state->piece_count; piece++) {
            unsigned facts = mistaken_newgame_move(state, piece);
            if (facts & DERAILS) {
                return ANY_ANSWER;
            }
            ++*moves;
            if (facts & NEWGAME_ENDS) {
                return turn + has(state, ANSWERS_ONE_MORE) - has(state, ANSWERS_ONE_LESS);
            }
        }
        if (memcmp(snapshot, state->pieces, sizeof snapshot) == 0 &&
            memcmp(noted, state->noted, sizeof noted) == 0) {
            break;
        }
        if ((turn & (turn - 1)) == 0) {
            memcpy(snapshot, state->pieces, sizeof snapshot);
            memcpy(noted, state->noted, sizeof noted);
        }
    }
    return -1;
}

int64_t newgame_mistaken_answer(const malpan_position *position, quirk_set quirks)
{
    struct mistaken_newgame state;
    mistaken_newgame_set_out(&state, position, quirks);
    int moves;
    return mistaken_newgame_play(&state, &moves);
}
