#include "games/newgame/packed.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { PIECE_BITS = 16, FULL_STACK_BITS = (ENDING_HEIGHT - 1) * PIECE_BITS, FILTER_BITS = 12 };

/* A position is the pose of each piece and the stack that it is in. Its signature rules out nearly
 * every other position at a glance, and the filter has a bit set for each signature ever saved. */
struct snapshots {
    size_t count;
    uint64_t filter[(1 << FILTER_BITS) / 64];
    uint32_t signatures[SNAPSHOTS_KEPT];
    int64_t turns[SNAPSHOTS_KEPT];
    struct saved_piece {
        uint64_t stack;
        uint32_t pose;
    } pieces[]; /* SNAPSHOTS_KEPT times the number of pieces */
};

/* ---- Setting out ---- */

/* The two poses on a cell that face along one line. Turning round flips a pose's lowest bit. This
 * is newgame_step in arithmetic, because a branch on a random board is mispredicted. */
static void fill_steps_along(struct packed_game *game, int pose, int stride)
{
    int open_ahead = game->ground[pose / 4 + stride] != GROUND_BLUE;
    int open_behind = game->ground[pose / 4 - stride] != GROUND_BLUE;
    int forwards = pose + 4 * stride * open_ahead;
    int backwards = pose + 1 - 4 * stride * open_behind;
    game->steps[pose] = (uint32_t)(backwards + open_ahead * (forwards - backwards));
    game->steps[pose + 1] = (uint32_t)(forwards + open_behind * (backwards - forwards));
}

static void lay_board(struct packed_game *game, const malpan_position *start, int width)
{
    memset(game->ground, GROUND_BLUE, (size_t)width * (size_t)(start->rows + 2));
    for (int row = 0; row < start->rows; row++) {
        memcpy(&game->ground[(row + 1) * width + 1], &start->ground[row * start->columns],
               (size_t)start->columns);
    }
    for (int cell = width + 1; cell < (start->rows + 1) * width - 1; cell++) {
        fill_steps_along(game, 4 * cell + DIRECTION_RIGHT - 1, 1);
        fill_steps_along(game, 4 * cell + DIRECTION_UP - 1, -width);
    }
}

static void place_pieces(struct packed_game *game, const malpan_position *start, int width)
{
    for (int level = 0; level < ENDING_HEIGHT - 1; level++) {
        for (int i = 0; i < start->piece_count; i++) {
            struct piece piece = start->pieces[i];
            int cell = (piece.at.row + 1) * width + piece.at.column + 1;
            if (piece.level == level) {
                game->poses[i + 1] = (uint32_t)(4 * cell + piece.direction - 1);
                game->stacks[cell] = game->stacks[cell] << PIECE_BITS | (uint64_t)(i + 1);
            }
        }
    }
}

malpan_status packed_begin(struct packed_game *game, const malpan_position *start)
{
    assert(start->piece_count > 0 && start->piece_count < 1 << PIECE_BITS);
    int width = start->columns + 2;
    size_t cells = (size_t)width * (size_t)(start->rows + 2);
    size_t pieces = (size_t)start->piece_count;
    *game = (struct packed_game){
        .piece_count = start->piece_count,
        .only_bottom_moves = start->game->variant == NEWGAME_BOTTOM_MOVES,
        .stacks = calloc(1, cells * (sizeof(uint64_t) + 4 * sizeof(uint32_t) + sizeof(uint8_t)) +
                                (pieces + 1) * sizeof(uint32_t)),
        .snapshots =
            malloc(sizeof(struct snapshots) + SNAPSHOTS_KEPT * pieces * sizeof(struct saved_piece)),
    };
    if (!game->stacks || !game->snapshots) {
        return MALPAN_NO_MEMORY;
    }
    game->steps = (uint32_t *)(game->stacks + cells);
    game->poses = game->steps + 4 * cells;
    game->ground = (uint8_t *)(game->poses + pieces + 1);
    memset(game->snapshots, 0, sizeof *game->snapshots);
    lay_board(game, start, width);
    place_pieces(game, start, width);
    return MALPAN_OK;
}

void packed_free(struct packed_game *game)
{
    free(game->stacks);
    free(game->snapshots);
    *game = (struct packed_game){0};
}

/* ---- Playing ---- */

static uint64_t piece_in(uint64_t stack, int depth)
{
    return (uint16_t)(stack >> depth * PIECE_BITS);
}

/* A carried piece keeps its direction, and takes the cell of the mover's new pose. */
static void carry_along(uint32_t *carried, size_t pose)
{
    *carried = (uint32_t)(pose & ~3U) | (*carried & 3U);
}

/* Moves a piece that has one or two others on it. Returns false if that ends the game. */
static inline bool move_carrying(const struct packed_game *game, size_t from, size_t pose, int bits)
{
    size_t to = pose / 4;
    uint64_t carried = game->stacks[from] & ((UINT64_C(1) << bits) - 1);
    uint64_t top = piece_in(carried, 0);
    uint64_t second = piece_in(carried, 1); /* the mover itself, perhaps, which does no harm */
    uint64_t reversed = (top << 2 * PIECE_BITS | second << PIECE_BITS | piece_in(carried, 2)) >>
                        (FULL_STACK_BITS - bits);
    uint64_t onto_red = (game->ground[to] == GROUND_RED) & (to != from);
    carry_along(&game->poses[top], pose);
    carry_along(&game->poses[second], pose);
    game->stacks[from] >>= bits;
    uint64_t landing = game->stacks[to];
    game->stacks[to] = landing << bits | (carried + onto_red * (reversed - carried));
    return landing >> (FULL_STACK_BITS - bits) == 0;
}

/* Returns false if the game ends in this turn. A piece that is stuck is lifted and put back where
 * it was, which needs no case of its own. */
__attribute__((always_inline)) static inline bool play_turn(const struct packed_game *game,
                                                            bool only_bottom_moves)
{
    uint64_t *stacks = game->stacks;
    uint32_t *poses = game->poses;
    const uint32_t *steps = game->steps;
    uint64_t count = (uint64_t)game->piece_count;
    for (uint64_t piece = 1; piece <= count; piece++) {
        size_t from = poses[piece] / 4;
        size_t pose = steps[poses[piece]];
        uint64_t stack = stacks[from];
        assert(piece_in(stack, 0) == piece || piece_in(stack, 1) == piece ||
               piece_in(stack, 2) == piece);
        assert(stack >> FULL_STACK_BITS == 0);
        if (only_bottom_moves ? stack == piece : piece_in(stack, 0) == piece) {
            poses[piece] = (uint32_t)pose;
            stacks[from] = stack >> PIECE_BITS;
            uint64_t landing = stacks[pose / 4];
            if (landing >> 2 * PIECE_BITS) {
                return false;
            }
            stacks[pose / 4] = landing << PIECE_BITS | piece;
            continue;
        }
        int bits = (2 + (stack >> 2 * PIECE_BITS == piece)) * PIECE_BITS;
        if (only_bottom_moves && stack >> (bits - PIECE_BITS) != piece) {
            continue;
        }
        poses[piece] = (uint32_t)pose;
        if (!move_carrying(game, from, pose, bits)) {
            return false;
        }
    }
    return true;
}

/* ---- Knowing a position again ---- */

static uint32_t signature_of(const struct packed_game *game)
{
    uint32_t sum = 0;
    for (int piece = 1; piece <= game->piece_count; piece++) {
        sum = 33 * sum + game->poses[piece];
    }
    return sum * 0x9e3779b1U; /* mixes it into the top bits, which the filter goes by */
}

static struct saved_piece *pieces_of_snapshot(const struct packed_game *game, size_t slot)
{
    return &game->snapshots->pieces[slot * (size_t)game->piece_count];
}

void packed_snapshot(struct packed_game *game)
{
    struct snapshots *snapshots = game->snapshots;
    size_t slot = snapshots->count++ % SNAPSHOTS_KEPT;
    snapshots->signatures[slot] = signature_of(game);
    snapshots->turns[slot] = game->turn;
    uint32_t bit = snapshots->signatures[slot] >> (32 - FILTER_BITS);
    snapshots->filter[bit / 64] |= UINT64_C(1) << bit % 64;
    struct saved_piece *saved = pieces_of_snapshot(game, slot);
    for (int piece = 1; piece <= game->piece_count; piece++) {
        *saved++ = (struct saved_piece){game->stacks[game->poses[piece] / 4], game->poses[piece]};
    }
}

static bool equals_snapshot(const struct packed_game *game, size_t slot)
{
    const struct saved_piece *saved = pieces_of_snapshot(game, slot);
    for (int piece = 1; piece <= game->piece_count; piece++, saved++) {
        if (saved->pose != game->poses[piece] || saved->stack != game->stacks[saved->pose / 4]) {
            return false;
        }
    }
    return true;
}

/* The turns since the position was saved, or 0 if it was not. */
static int64_t turns_since_snapshot(const struct packed_game *game)
{
    const struct snapshots *snapshots = game->snapshots;
    uint32_t signature = signature_of(game);
    uint32_t bit = signature >> (32 - FILTER_BITS);
    if (!(snapshots->filter[bit / 64] >> bit % 64 & 1)) {
        return 0;
    }
    for (size_t slot = 0; slot < snapshots->count && slot < SNAPSHOTS_KEPT; slot++) {
        if (snapshots->signatures[slot] == signature && equals_snapshot(game, slot)) {
            return game->turn - snapshots->turns[slot];
        }
    }
    return 0;
}

enum packed_stop packed_until(struct packed_game *game, int64_t last, int64_t *cycle)
{
    while (game->turn < last) {
        game->turn++;
        /* With the argument a constant, the compiler makes a loop for each game. */
        if (!(game->only_bottom_moves ? play_turn(game, true) : play_turn(game, false))) {
            return PACKED_ENDED;
        }
        *cycle = turns_since_snapshot(game);
        if (*cycle > 0) {
            return PACKED_REPEATED;
        }
    }
    return PACKED_GOES_ON;
}

bool packed_equal(const struct packed_game *left, const struct packed_game *right)
{
    assert(left->piece_count == right->piece_count);
    for (int piece = 1; piece <= left->piece_count; piece++) {
        uint32_t pose = left->poses[piece];
        if (pose != right->poses[piece] || left->stacks[pose / 4] != right->stacks[pose / 4]) {
            return false;
        }
    }
    return true;
}
