/* A newgame with a branch for every quirk. To learn the real rules, read newgame/rules.c. */
#include "games/newgame/teaching/mistaken_rules.h"

#include <string.h>

static const int strides[] = {[DIRECTION_RIGHT] = 1,
                              [DIRECTION_LEFT] = -1,
                              [DIRECTION_UP] = -ARENA_STRIDE,
                              [DIRECTION_DOWN] = ARENA_STRIDE};

/* A corner of the rim, where a lifted piece waits so that it is not lifted twice. */
enum { IN_HAND = 0 };

/* Pieces, from the bottom up. */
struct pile {
    int height;
    uint8_t pieces[ARENA_PIECES];
};

static bool has(const struct arena *arena, quirk_set quirks)
{
    return arena->quirks & quirks;
}

static int square_of(struct cell cell)
{
    return (cell.row + 1) * ARENA_STRIDE + cell.column + 1;
}

void arena_set_out(struct arena *arena, const malpan_position *position, quirk_set quirks)
{
    *arena = (struct arena){.quirks = quirks, .piece_count = position->piece_count};
    arena->only_bottom_moves = position->game->variant == NEWGAME_BOTTOM_MOVES;
    memset(arena->ground, GROUND_NONE, sizeof arena->ground);
    for (int row = 0; row < position->rows; row++) {
        memcpy(&arena->ground[square_of(cell_at(row, 0))],
               &position->ground[row * position->columns], (size_t)position->columns);
    }
    for (int i = 0; i < position->piece_count; i++) {
        struct piece piece = position->pieces[i];
        bool upright = piece.direction == DIRECTION_UP || piece.direction == DIRECTION_DOWN;
        if (has(arena, upright ? SWAPS_UP_AND_DOWN : SWAPS_LEFT_AND_RIGHT)) {
            piece.direction = (uint8_t)opposite(piece.direction);
        }
        if (has(arena, SWAPS_AXES)) { /* right changes places with down, and left with up */
            piece.direction = (uint8_t)(DIRECTION_RIGHT + DIRECTION_DOWN - piece.direction);
        }
        arena->pieces[i] = (struct token){(uint8_t)square_of(piece.at), 0, piece.direction};
        arena->heights[square_of(piece.at)] = 1;
    }
}

/* ---- Piles ---- */

/* Takes off the square whatever lies at `level` or higher. */
static inline struct pile lift(struct arena *arena, int square, int level)
{
    struct pile pile = {.height = arena->heights[square] - level};
    for (int i = 0, found = 0; found < pile.height; i++) {
        if (arena->pieces[i].square == square && arena->pieces[i].level >= level) {
            pile.pieces[arena->pieces[i].level - level] = (uint8_t)i;
            arena->pieces[i].square = IN_HAND;
            found++;
        }
    }
    arena->heights[square] = (uint8_t)level;
    return pile;
}

static void put_down(struct arena *arena, const struct pile *pile, int square, bool reversed)
{
    for (int i = 0; i < pile->height; i++) {
        struct token *token = &arena->pieces[pile->pieces[reversed ? pile->height - 1 - i : i]];
        token->square = (uint8_t)square;
        token->level = arena->heights[square]++;
    }
}

/* Moves a piece and its load, perhaps to the square that they are on. */
static void carry(struct arena *arena, int piece, int to, bool red)
{
    struct token *mover = &arena->pieces[piece];
    if (arena->heights[mover->square] == 1 && arena->heights[to] == 0) {
        arena->heights[mover->square] = 0;
        arena->heights[to] = 1;
        mover->square = (uint8_t)to;
        return;
    }
    struct pile load =
        lift(arena, mover->square, has(arena, CARRIES_WHOLE_STACK) ? 0 : mover->level);
    struct pile hosts = lift(arena, to, 0);
    bool load_reversed = red ? !has(arena, RED_IGNORED) : has(arena, WHITE_REVERSES);
    bool hosts_reversed = red && has(arena, RED_REVERSES_TOGETHER | RED_REVERSES_APART);
    bool load_first = has(arena, LANDS_UNDERNEATH) != (red && has(arena, RED_REVERSES_TOGETHER));
    if (load_first) {
        put_down(arena, &load, to, load_reversed);
    }
    put_down(arena, &hosts, to, hosts_reversed);
    if (!load_first) {
        put_down(arena, &load, to, load_reversed);
    }
}

/* Makes what a piece carries face `direction`, or turn round if that is DIRECTION_NONE. */
static void steer_load(struct arena *arena, struct token mover, enum direction direction)
{
    for (int i = 0; i < arena->piece_count; i++) {
        struct token *token = &arena->pieces[i];
        if (token->square == mover.square && token->level > mover.level) {
            token->direction = (uint8_t)(direction ? direction : opposite(token->direction));
        }
    }
}

/* ---- One move ---- */

static inline unsigned step(struct arena *arena, int piece, enum direction direction, bool sees_red)
{
    int to = arena->pieces[piece].square + strides[direction];
    bool red = sees_red && arena->ground[to] == GROUND_RED;
    unsigned facts = (red ? NEWGAME_ONTO_RED : 0U) | (arena->heights[to] ? NEWGAME_ONTO_STACK : 0U);
    if (has(arena, STEP_ALIGNS_CARRIED)) {
        steer_load(arena, arena->pieces[piece], direction);
    }
    carry(arena, piece, to, red);
    return facts;
}

static unsigned bounce(struct arena *arena, int piece)
{
    struct token *mover = &arena->pieces[piece];
    enum direction back = opposite(mover->direction);
    enum ground behind = arena->ground[mover->square + strides[back]];
    bool stuck =
        behind == GROUND_NONE || (behind == GROUND_BLUE && !has(arena, BOUNCE_ENTERS_BLUE));
    if (!has(arena, stuck ? STUCK_KEEPS_DIRECTION : BOUNCE_FORGETS)) {
        mover->direction = (uint8_t)back;
    }
    if (has(arena, BOUNCE_TURNS_CARRIED | BOUNCE_ALIGNS_CARRIED) &&
        !(stuck && has(arena, STUCK_SPARES_CARRIED))) {
        steer_load(arena, *mover, has(arena, BOUNCE_ALIGNS_CARRIED) ? back : DIRECTION_NONE);
    }
    if (stuck && has(arena, STUCK_ON_RED_REVERSES) && arena->ground[mover->square] == GROUND_RED) {
        carry(arena, piece, mover->square, true);
    }
    if (stuck || has(arena, BOUNCE_STAYS)) {
        return NEWGAME_STUCK;
    }
    return step(arena, piece, back, !has(arena, BOUNCE_IGNORES_RED));
}

static bool is_tall_enough(const struct arena *arena, int piece)
{
    int height = arena->heights[arena->pieces[piece].square];
    if (height == ENDING_HEIGHT) {
        return !has(arena, NEEDS_FIVE);
    }
    return height > ENDING_HEIGHT && !has(arena, NEEDS_EXACTLY_FOUR);
}

static bool any_is_tall_enough(const struct arena *arena)
{
    for (int piece = 0; piece < arena->piece_count; piece++) {
        if (is_tall_enough(arena, piece)) {
            return true;
        }
    }
    return false;
}

static bool sees_the_end(const struct arena *arena, int piece, unsigned facts)
{
    if (has(arena, LOOKS_AT_TURN_END)) {
        return piece == arena->piece_count - 1 && any_is_tall_enough(arena);
    }
    if (has(arena, BOUNCE_NEVER_LOOKS) && facts & (NEWGAME_MEETS_BLUE | NEWGAME_MEETS_EDGE)) {
        return false;
    }
    if (has(arena, LOOKS_EVERYWHERE)) {
        return any_is_tall_enough(arena);
    }
    bool stayed = facts & (NEWGAME_SKIPPED | NEWGAME_STUCK);
    return is_tall_enough(arena, piece) && (!stayed || has(arena, LOOKS_WHEN_STUCK));
}

unsigned arena_move(struct arena *arena, int piece)
{
    struct token mover = arena->pieces[piece];
    enum ground ahead = arena->ground[mover.square + strides[mover.direction]];
    unsigned facts;
    if (mover.level > 0 && arena->only_bottom_moves != has(arena, PLAYS_OTHER_GAME)) {
        facts = NEWGAME_SKIPPED;
    } else if (ahead == GROUND_BLUE) {
        facts = NEWGAME_MEETS_BLUE | bounce(arena, piece);
    } else if (ahead == GROUND_NONE) {
        facts = NEWGAME_MEETS_EDGE | bounce(arena, piece);
    } else {
        facts = step(arena, piece, mover.direction, true);
    }
    return sees_the_end(arena, piece, facts) ? facts | NEWGAME_ENDS : facts;
}

/* ---- The whole game ---- */

int64_t arena_play(struct arena *arena, int *moves)
{
    int last_turn =
        CONTEST_MAX_TURNS + has(arena, PLAYS_TURN_1001) - has(arena, STOPS_AFTER_TURN_999);
    /* The pieces as they were after the last turn whose number is a power of two. */
    struct token landmark[ARENA_PIECES] = {{0}};
    *moves = 0;
    for (int turn = 1; turn <= last_turn; turn++) {
        for (int piece = 0; piece < arena->piece_count; piece++) {
            ++*moves;
            if (arena_move(arena, piece) & NEWGAME_ENDS) {
                return turn + has(arena, ANSWERS_ONE_MORE) - has(arena, ANSWERS_ONE_LESS);
            }
        }
        if (memcmp(landmark, arena->pieces, sizeof landmark) == 0) {
            break;
        }
        if ((turn & (turn - 1)) == 0) {
            memcpy(landmark, arena->pieces, sizeof landmark);
        }
    }
    return -1;
}

int64_t newgame_mistaken_answer(const malpan_position *position, quirk_set quirks)
{
    struct arena arena;
    arena_set_out(&arena, position, quirks);
    int moves;
    return arena_play(&arena, &moves);
}
