#include "newgame/run.h"

#include <stdlib.h>

enum { PIECE_BITS = 16, PIECE_MASK = 0xffff };

/* A step is the next pose, shifted up to make room for these. */
enum { STEP_KNOWN = 1, STEP_ONTO_RED = 2, STEP_FLAG_BITS = 2 };

static uint32_t pose_of(const malpan_position *position, struct cell cell, enum direction direction)
{
    return 4 * (uint32_t)cell_index(position, cell) + direction - 1;
}

malpan_status run_begin(struct run *run, const malpan_position *start)
{
    size_t cells = (size_t)start->rows * (size_t)start->columns;
    size_t pieces = (size_t)start->piece_count;
    *run = (struct run){.start = start};
    run->piles = calloc(1, (cells + pieces) * sizeof(uint64_t) +
                               (4 * cells + 2 * pieces) * sizeof(uint32_t));
    if (!run->piles) {
        return MALPAN_NO_MEMORY;
    }
    run->noted_piles = run->piles + cells;
    run->poses = (uint32_t *)(run->noted_piles + pieces);
    run->noted_poses = run->poses + pieces;
    run->steps = run->noted_poses + pieces;
    for (size_t i = 0; i < pieces; i++) {
        struct piece piece = start->pieces[i];
        run->poses[i] = pose_of(start, piece.at, piece.direction);
        run->piles[run->poses[i] / 4] |= (uint64_t)(i + 1) << PIECE_BITS * piece.level;
    }
    return MALPAN_OK;
}

void run_free(struct run *run)
{
    free(run->piles);
    *run = (struct run){0};
}

__attribute__((noinline)) static uint32_t learn_step(const struct run *run, uint32_t pose)
{
    int cell = (int)(pose / 4);
    int columns = run->start->columns;
    struct step step =
        newgame_step(run->start, cell_at(cell / columns, cell % columns), pose % 4 + 1);
    uint32_t flags = STEP_KNOWN | (step.facts & NEWGAME_ONTO_RED ? STEP_ONTO_RED : 0);
    return run->steps[pose] =
               pose_of(run->start, step.to, step.direction) << STEP_FLAG_BITS | flags;
}

/* How many bits the pieces of a pile take. */
static int pile_bits(uint64_t pile)
{
    return PIECE_BITS * ((pile > 0) + (pile >> PIECE_BITS > 0) + (pile >> 2 * PIECE_BITS > 0));
}

/* How many bits of its pile lie under a piece. */
static int bits_under(uint64_t pile, uint64_t piece)
{
    bool middle = (pile >> PIECE_BITS & PIECE_MASK) == piece;
    bool top = pile >> 2 * PIECE_BITS == piece;
    return PIECE_BITS * (middle + 2 * top);
}

static uint64_t reversed_pile(uint64_t pile)
{
    uint64_t three = (pile & PIECE_MASK) << 2 * PIECE_BITS |
                     (pile & (uint64_t)PIECE_MASK << PIECE_BITS) | pile >> 2 * PIECE_BITS;
    return three >> (3 * PIECE_BITS - pile_bits(pile));
}

/* Returns false if the game ends in this turn. */
__attribute__((always_inline)) static inline bool play_turn(const struct run *run,
                                                            bool only_bottom_moves)
{
    uint64_t *piles = run->piles;
    uint32_t *poses = run->poses;
    const uint32_t *steps = run->steps;
    uint64_t count = (uint64_t)run->start->piece_count;
    for (uint64_t piece = 1; piece <= count; piece++) {
        uint32_t pose = poses[piece - 1];
        uint64_t pile = piles[pose / 4];
        if (only_bottom_moves && (pile & PIECE_MASK) != piece) {
            continue;
        }
        uint32_t step = steps[pose] ? steps[pose] : learn_step(run, pose);
        uint32_t next = step >> STEP_FLAG_BITS;
        poses[piece - 1] = next;
        if (pile == piece && piles[next / 4] == 0) {
            piles[pose / 4] = 0;
            piles[next / 4] = piece;
            continue;
        }
        /* A piece that is stuck is lifted and put back where it was, which needs no case. */
        int under = only_bottom_moves ? 0 : bits_under(pile, piece);
        uint64_t carried = pile >> under;
        piles[pose / 4] = pile ^ carried << under;
        for (uint64_t riders = carried >> PIECE_BITS; riders; riders >>= PIECE_BITS) {
            uint32_t *rider = &poses[(riders & PIECE_MASK) - 1];
            *rider = (next & ~3U) | (*rider & 3U);
        }
        int landing = pile_bits(piles[next / 4]);
        if (landing + pile_bits(carried) >= ENDING_HEIGHT * PIECE_BITS) {
            return false;
        }
        piles[next / 4] |= (step & STEP_ONTO_RED ? reversed_pile(carried) : carried) << landing;
    }
    return true;
}

void run_note(struct run *run)
{
    for (int piece = 0; piece < run->start->piece_count; piece++) {
        run->noted_poses[piece] = run->poses[piece];
        run->noted_piles[piece] = run->piles[run->poses[piece] / 4];
    }
}

/* Before any note the noted piles are empty, and no piece is in an empty pile. */
static bool is_as_noted(const struct run *run)
{
    uint32_t moved = 0;
    for (int piece = 0; piece < run->start->piece_count; piece++) {
        moved |= run->poses[piece] ^ run->noted_poses[piece];
    }
    for (int piece = 0; !moved && piece < run->start->piece_count; piece++) {
        moved = run->piles[run->poses[piece] / 4] != run->noted_piles[piece];
    }
    return !moved;
}

enum run_stop run_until(struct run *run, int64_t last)
{
    bool only_bottom_moves = run->start->game->variant == NEWGAME_BOTTOM_MOVES;
    while (run->turn < last) {
        run->turn++;
        /* With the argument a constant, the compiler makes a loop for each game. */
        if (!(only_bottom_moves ? play_turn(run, true) : play_turn(run, false))) {
            return RUN_ENDED;
        }
        if (is_as_noted(run)) {
            return RUN_REPEATED;
        }
    }
    return RUN_GOES_ON;
}

bool runs_agree(const struct run *left, const struct run *right)
{
    for (int piece = 0; piece < left->start->piece_count; piece++) {
        uint32_t pose = left->poses[piece];
        if (pose != right->poses[piece] || left->piles[pose / 4] != right->piles[pose / 4]) {
            return false;
        }
    }
    return true;
}
