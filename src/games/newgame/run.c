#include "games/newgame/run.h"

#include <stdlib.h>
#include <string.h>

enum { PIECE_BITS = 16, FULL_PILE_BITS = (ENDING_HEIGHT - 1) * PIECE_BITS, SIEVE_BITS = 12 };

/* A position is the pose of each piece and the pile that it is in. Its signature rules out nearly
 * every other position at a glance, and the sieve has a bit set for each signature ever noted. */
struct notes {
    size_t count;
    uint64_t sieve[(1 << SIEVE_BITS) / 64];
    uint32_t signatures[RUN_NOTES_KEPT];
    int64_t turns[RUN_NOTES_KEPT];
    struct noted_piece {
        uint64_t pile;
        uint32_t pose;
    } pieces[]; /* RUN_NOTES_KEPT times the number of pieces */
};

/* ---- Setting out ---- */

/* The two poses on a cell that face along one line. Turning round flips a pose's lowest bit. This
 * is newgame_step in arithmetic, because a branch on a random board is mispredicted. */
static void fill_steps_along(struct run *run, int pose, int stride)
{
    int open_ahead = run->ground[pose / 4 + stride] != GROUND_BLUE;
    int open_behind = run->ground[pose / 4 - stride] != GROUND_BLUE;
    int forwards = pose + 4 * stride * open_ahead;
    int backwards = pose + 1 - 4 * stride * open_behind;
    run->steps[pose] = (uint32_t)(backwards + open_ahead * (forwards - backwards));
    run->steps[pose + 1] = (uint32_t)(forwards + open_behind * (backwards - forwards));
}

static void lay_board(struct run *run, const malpan_position *start, int width)
{
    memset(run->ground, GROUND_BLUE, (size_t)width * (size_t)(start->rows + 2));
    for (int row = 0; row < start->rows; row++) {
        memcpy(&run->ground[(row + 1) * width + 1], &start->ground[row * start->columns],
               (size_t)start->columns);
    }
    for (int cell = width + 1; cell < (start->rows + 1) * width - 1; cell++) {
        fill_steps_along(run, 4 * cell + DIRECTION_RIGHT - 1, 1);
        fill_steps_along(run, 4 * cell + DIRECTION_UP - 1, -width);
    }
}

static void place_pieces(struct run *run, const malpan_position *start, int width)
{
    for (int level = 0; level < ENDING_HEIGHT - 1; level++) {
        for (int i = 0; i < start->piece_count; i++) {
            struct piece piece = start->pieces[i];
            int cell = (piece.at.row + 1) * width + piece.at.column + 1;
            if (piece.level == level) {
                run->poses[i + 1] = (uint32_t)(4 * cell + piece.direction - 1);
                run->piles[cell] = run->piles[cell] << PIECE_BITS | (uint64_t)(i + 1);
            }
        }
    }
}

malpan_status run_begin(struct run *run, const malpan_position *start)
{
    int width = start->columns + 2;
    size_t cells = (size_t)width * (size_t)(start->rows + 2);
    size_t pieces = (size_t)start->piece_count;
    *run = (struct run){
        .piece_count = start->piece_count,
        .only_bottom_moves = start->game->variant == NEWGAME_BOTTOM_MOVES,
        .piles = calloc(1, cells * (sizeof(uint64_t) + 4 * sizeof(uint32_t) + sizeof(uint8_t)) +
                               (pieces + 1) * sizeof(uint32_t)),
        .notes =
            malloc(sizeof(struct notes) + RUN_NOTES_KEPT * pieces * sizeof(struct noted_piece)),
    };
    if (!run->piles || !run->notes) {
        return MALPAN_NO_MEMORY;
    }
    run->steps = (uint32_t *)(run->piles + cells);
    run->poses = run->steps + 4 * cells;
    run->ground = (uint8_t *)(run->poses + pieces + 1);
    memset(run->notes, 0, sizeof *run->notes);
    lay_board(run, start, width);
    place_pieces(run, start, width);
    return MALPAN_OK;
}

void run_free(struct run *run)
{
    free(run->piles);
    free(run->notes);
    *run = (struct run){0};
}

/* ---- Playing ---- */

static uint64_t piece_in(uint64_t pile, int depth)
{
    return (uint16_t)(pile >> depth * PIECE_BITS);
}

/* A rider keeps its direction, and takes the cell of the mover's new pose. */
static void carry_along(uint32_t *rider, size_t pose)
{
    *rider = (uint32_t)(pose & ~3U) | (*rider & 3U);
}

/* Moves a piece that has one or two others on it. Returns false if that ends the game. */
static inline bool move_with_riders(const struct run *run, size_t from, size_t pose, int bits)
{
    size_t to = pose / 4;
    uint64_t carried = run->piles[from] & ((UINT64_C(1) << bits) - 1);
    uint64_t top = piece_in(carried, 0);
    uint64_t second = piece_in(carried, 1); /* the mover itself, perhaps, which does no harm */
    uint64_t reversed = (top << 2 * PIECE_BITS | second << PIECE_BITS | piece_in(carried, 2)) >>
                        (FULL_PILE_BITS - bits);
    uint64_t onto_red = (run->ground[to] == GROUND_RED) & (to != from);
    carry_along(&run->poses[top], pose);
    carry_along(&run->poses[second], pose);
    run->piles[from] >>= bits;
    uint64_t landing = run->piles[to];
    run->piles[to] = landing << bits | (carried + onto_red * (reversed - carried));
    return landing >> (FULL_PILE_BITS - bits) == 0;
}

/* Returns false if the game ends in this turn. A piece that is stuck is lifted and put back where
 * it was, which needs no case of its own. */
__attribute__((always_inline)) static inline bool play_turn(const struct run *run,
                                                            bool only_bottom_moves)
{
    uint64_t *piles = run->piles;
    uint32_t *poses = run->poses;
    const uint32_t *steps = run->steps;
    uint64_t count = (uint64_t)run->piece_count;
    for (uint64_t piece = 1; piece <= count; piece++) {
        size_t from = poses[piece] / 4;
        size_t pose = steps[poses[piece]];
        uint64_t pile = piles[from];
        if (only_bottom_moves ? pile == piece : piece_in(pile, 0) == piece) {
            poses[piece] = (uint32_t)pose;
            piles[from] = pile >> PIECE_BITS;
            uint64_t landing = piles[pose / 4];
            if (landing >> 2 * PIECE_BITS) {
                return false;
            }
            piles[pose / 4] = landing << PIECE_BITS | piece;
            continue;
        }
        int bits = (2 + (pile >> 2 * PIECE_BITS == piece)) * PIECE_BITS;
        if (only_bottom_moves && pile >> (bits - PIECE_BITS) != piece) {
            continue;
        }
        poses[piece] = (uint32_t)pose;
        if (!move_with_riders(run, from, pose, bits)) {
            return false;
        }
    }
    return true;
}

/* ---- Knowing a position again ---- */

static uint32_t signature_of(const struct run *run)
{
    uint32_t sum = 0;
    for (int piece = 1; piece <= run->piece_count; piece++) {
        sum = 33 * sum + run->poses[piece];
    }
    return sum * 0x9e3779b1U; /* mixes it into the top bits, which the sieve goes by */
}

static struct noted_piece *pieces_of_note(const struct run *run, size_t slot)
{
    return &run->notes->pieces[slot * (size_t)run->piece_count];
}

void run_note(struct run *run)
{
    struct notes *notes = run->notes;
    size_t slot = notes->count++ % RUN_NOTES_KEPT;
    notes->signatures[slot] = signature_of(run);
    notes->turns[slot] = run->turn;
    uint32_t bit = notes->signatures[slot] >> (32 - SIEVE_BITS);
    notes->sieve[bit / 64] |= UINT64_C(1) << bit % 64;
    struct noted_piece *noted = pieces_of_note(run, slot);
    for (int piece = 1; piece <= run->piece_count; piece++) {
        *noted++ = (struct noted_piece){run->piles[run->poses[piece] / 4], run->poses[piece]};
    }
}

static bool is_as_noted(const struct run *run, size_t slot)
{
    const struct noted_piece *noted = pieces_of_note(run, slot);
    for (int piece = 1; piece <= run->piece_count; piece++, noted++) {
        if (noted->pose != run->poses[piece] || noted->pile != run->piles[noted->pose / 4]) {
            return false;
        }
    }
    return true;
}

/* The turns since the position was noted, or 0 if it was not. */
static int64_t turns_since_noted(const struct run *run)
{
    const struct notes *notes = run->notes;
    uint32_t signature = signature_of(run);
    uint32_t bit = signature >> (32 - SIEVE_BITS);
    if (!(notes->sieve[bit / 64] >> bit % 64 & 1)) {
        return 0;
    }
    for (size_t slot = 0; slot < notes->count && slot < RUN_NOTES_KEPT; slot++) {
        if (notes->signatures[slot] == signature && is_as_noted(run, slot)) {
            return run->turn - notes->turns[slot];
        }
    }
    return 0;
}

enum run_stop run_until(struct run *run, int64_t last, int64_t *cycle)
{
    while (run->turn < last) {
        run->turn++;
        /* With the argument a constant, the compiler makes a loop for each game. */
        if (!(run->only_bottom_moves ? play_turn(run, true) : play_turn(run, false))) {
            return RUN_ENDED;
        }
        *cycle = turns_since_noted(run);
        if (*cycle > 0) {
            return RUN_REPEATED;
        }
    }
    return RUN_GOES_ON;
}

bool runs_agree(const struct run *left, const struct run *right)
{
    for (int piece = 1; piece <= left->piece_count; piece++) {
        uint32_t pose = left->poses[piece];
        if (pose != right->poses[piece] || left->piles[pose / 4] != right->piles[pose / 4]) {
            return false;
        }
    }
    return true;
}
