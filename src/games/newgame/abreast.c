/*
 * Each game has a lane, which is one byte of every vector, so one instruction works on them all.
 * There are no branches: a comparison gives a mask, of all ones or none in each lane, which is -1
 * or 0. When a game is over, the next one takes its lane.
 *
 * It pays only where a vector is one register, so other processors play one game at a time.
 */
#include "games/newgame/abreast.h"

#include <string.h>

#include "games/newgame/rules.h"

#if defined(__x86_64__)

#include <immintrin.h>

#define WITH_AVX2 __attribute__((target("avx2"))) static

enum { LANES = 32, PIECES = NEWGAME_CONTEST_MAX_PIECES, WIDTH = NEWGAME_CONTEST_MAX_SIDE + 2 };
enum { CELLS = 224, NOWHERE = WIDTH * WIDTH }; /* a board with a blue border, in whole vectors */
enum { ANY_RED = 0x55, ANY_BLUE = 0xaa };
enum { SNAPSHOTS = 7, LEAST_GAP = 8 };

typedef uint8_t bytes __attribute__((vector_size(LANES)));
typedef int8_t numbers __attribute__((vector_size(LANES)));

struct place {
    bytes cell, step;
    numbers level;
};

struct lanes {
    struct place now[PIECES], snapshots[SNAPSHOTS][PIECES];
    /* Which two bits of `neighbours` are ahead of a piece, and behind it. A missing piece has none.
     */
    bytes ahead[PIECES], behind[PIECES];
    numbers ended, repeated, in_use;
    uint8_t neighbours[LANES][CELLS]; /* the colours of a cell's four, in two bits each */
    int8_t highest_mover;             /* the level above which a piece loses its move */
    int turn;
    int input[LANES], first_turn[LANES], piece_count[LANES];
};

WITH_AVX2 void set_out(struct lanes *lanes, int lane, const malpan_position *position)
{
    static const uint8_t steps[] = {1, (uint8_t)-1, (uint8_t)-WIDTH, WIDTH};
    uint8_t margined[WIDTH + CELLS + WIDTH];
    memset(margined, GROUND_BLUE, sizeof margined);
    uint8_t *ground = margined + WIDTH;
    for (int row = 0; row < position->rows; row++) {
        memcpy(&ground[(row + 1) * WIDTH + 1], &position->ground[row * position->columns],
               (size_t)position->columns);
    }
    for (int cell = 0; cell < CELLS; cell++) {
        lanes->neighbours[lane][cell] =
            (uint8_t)(ground[cell + 1] | ground[cell - 1] << 2 | ground[cell - WIDTH] << 4 |
                      ground[cell + WIDTH] << 6);
    }
    for (int i = 0; i < PIECES; i++) {
        bool present = i < position->piece_count;
        struct piece piece = position->pieces[present ? i : 0];
        int way = piece.direction - DIRECTION_RIGHT;
        lanes->now[i].cell[lane] =
            (uint8_t)(present ? (piece.at.row + 1) * WIDTH + piece.at.column + 1 : NOWHERE);
        lanes->now[i].level[lane] = (int8_t)piece.level;
        lanes->now[i].step[lane] = steps[way];
        lanes->ahead[i][lane] = (uint8_t)(present ? 3 << 2 * way : 0);
        lanes->behind[i][lane] = (uint8_t)(3 << 2 * (way ^ 1));
    }
    for (int i = 0; i < SNAPSHOTS; i++) {
        lanes->snapshots[i][0].cell[lane] = NOWHERE;
    }
    lanes->piece_count[lane] = position->piece_count;
    lanes->first_turn[lane] = lanes->turn;
    lanes->in_use[lane] = -1;
}

/* newgame_move, in every lane. */
WITH_AVX2 inline void move_piece(struct lanes *lanes, int mover, int pieces)
{
    struct place *now = lanes->now;
    bytes from = now[mover].cell;
    numbers level = now[mover].level;
    uint8_t gathered[LANES];
    const uint8_t *cells = (const uint8_t *)&now[mover].cell;
#pragma GCC unroll 32
    for (int lane = 0; lane < LANES; lane++) {
        gathered[lane] = lanes->neighbours[lane][cells[lane]];
    }
    bytes around;
    memcpy(&around, gathered, sizeof around);

    numbers waits = (lanes->ahead[mover] == 0) | (level > lanes->highest_mover);
    bytes turns = (bytes)(~waits & ((around & lanes->ahead[mover] & ANY_BLUE) != 0));
    bytes swap = (lanes->ahead[mover] ^ lanes->behind[mover]) & turns;
    lanes->ahead[mover] ^= swap;
    lanes->behind[mover] ^= swap;
    bytes step = now[mover].step = (now[mover].step ^ turns) - turns;
    bytes colour = around & lanes->ahead[mover];
    numbers goes = ~waits & ((colour & ANY_BLUE) == 0);
    numbers onto_red = (colour & ANY_RED) != 0;

    numbers height = {0};
    numbers landing = {0};
    for (int i = 0; i < pieces; i++) {
        height -= now[i].cell == from;
        landing -= now[i].cell == from + step;
    }
    lanes->ended |= goes & (landing + height - level >= ENDING_HEIGHT);

    /* What was at level n lands at base + n, or on red at base - 1 - n, which is base + ~n. */
    numbers base = landing + ((height & onto_red) | (-level & ~onto_red));
    bytes lifted = from | (bytes)~goes; /* no piece is on cell 255 */
    for (int i = 0; i < pieces; i++) {
        numbers carried = (now[i].cell == lifted) & (now[i].level >= level);
        now[i].cell += step & (bytes)carried;
        now[i].level ^= (now[i].level ^ (base + (now[i].level ^ onto_red))) & carried;
    }
}

/* Each snapshot is renewed half as often as the one before, so some snapshot outlasts any cycle
 * that is worth finding. */
WITH_AVX2 void look_for_repeats(struct lanes *lanes, int pieces)
{
    const struct place *now = lanes->now;
    for (int age = 0; age < SNAPSHOTS; age++) {
        struct place *then = lanes->snapshots[age];
        bytes differs = {0};
        for (int i = 0; i < pieces; i++) {
            differs |= (now[i].cell ^ then[i].cell) | (now[i].step ^ then[i].step) |
                       (bytes)(now[i].level ^ then[i].level);
        }
        lanes->repeated |= differs == 0;
        if ((lanes->turn & ((LEAST_GAP << age) - 1)) == 0) {
            memcpy(then, now, sizeof lanes->now);
        }
    }
}

/* Plays until some game is over, or until turn `last`. */
WITH_AVX2 void play_turns(struct lanes *lanes, int pieces, int last)
{
    numbers over = lanes->ended = lanes->repeated = (numbers){0};
    while (_mm256_movemask_epi8((__m256i)over) == 0 && lanes->turn < last) {
        lanes->turn++;
        for (int mover = 0; mover < pieces; mover++) {
            move_piece(lanes, mover, pieces);
        }
        look_for_repeats(lanes, pieces);
        over = lanes->in_use & (lanes->ended | lanes->repeated);
    }
}

struct queue {
    malpan_position *const *positions;
    int count, next;
    int piece_count; /* of the games now being handed out */
};

/* Those with the most pieces go first, since all lanes take as long as the fullest. -1 at the end.
 */
static int take_input(struct queue *queue)
{
    for (; queue->piece_count > 0; queue->piece_count--, queue->next = 0) {
        while (queue->next < queue->count) {
            const malpan_position *position = queue->positions[queue->next++];
            if (position->piece_count == queue->piece_count &&
                position->rows <= NEWGAME_CONTEST_MAX_SIDE) {
                return queue->next - 1;
            }
        }
    }
    return -1;
}

static void settle(struct lanes *lanes, int lane, int limit, malpan_result *results)
{
    int turns = lanes->turn - lanes->first_turn[lane];
    bool ended = lanes->ended[lane];
    if (lanes->in_use[lane] && (ended || lanes->repeated[lane] || turns == limit)) {
        results[lanes->input[lane]] =
            (malpan_result){.proved = true,
                            .answer = ended ? turns : -1,
                            .least = ended ? turns : limit + 1,
                            .most = ended ? turns : INT64_MAX,
                            .positions = (uint64_t)turns * (uint64_t)lanes->piece_count[lane]};
        lanes->in_use[lane] = 0;
    }
}

WITH_AVX2 void play_all(struct queue queue, int limit, malpan_result *results)
{
    bool bottom_moves = queue.positions[0]->game->variant == NEWGAME_BOTTOM_MOVES;
    struct lanes lanes = {.highest_mover = bottom_moves ? 0 : INT8_MAX};
    for (;;) {
        int pieces = 0;
        int oldest = lanes.turn;
        for (int lane = 0; lane < LANES; lane++) {
            settle(&lanes, lane, limit, results);
            if (!lanes.in_use[lane] && (lanes.input[lane] = take_input(&queue)) >= 0) {
                set_out(&lanes, lane, queue.positions[lanes.input[lane]]);
            }
            if (lanes.in_use[lane]) {
                pieces = lanes.piece_count[lane] > pieces ? lanes.piece_count[lane] : pieces;
                oldest = lanes.first_turn[lane] < oldest ? lanes.first_turn[lane] : oldest;
            }
        }
        if (pieces == 0) {
            return;
        }
        play_turns(&lanes, pieces, oldest + limit);
    }
}

#endif

void newgame_solve_many(malpan_position *const *positions, int count, const malpan_options *options,
                        malpan_result *results)
{
#if defined(__x86_64__)
    /* Too few would leave the lanes empty, and a longer game could outlast a time limit. */
    if (count >= 4 * LANES && options->max_turns <= CONTEST_MAX_TURNS &&
        __builtin_cpu_supports("avx2")) {
        play_all((struct queue){positions, count, 0, PIECES}, (int)options->max_turns, results);
    }
#else
    (void)positions, (void)count, (void)options, (void)results;
#endif
}
