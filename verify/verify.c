/*
 * A certificate is a strategy for each player. Following one gives the worst that can happen to
 * that player, and the answer is proved if the two agree.
 *
 * A score is for the player to move: WIN - n for a win in n moves, and n - WIN for a loss in n.
 */
#include "verify.h"

#include <stdlib.h>
#include <string.h>

#include "paths.h"
#include "reader.h"

enum { WIN = 1000, ENDLESS = MOST_SIDE * MOST_SIDE, MOST_LEMMAS = 1 << 27 };

/* The mover's score is at most `bound`; or, for a player alone, its number of steps is. */
struct lemma {
    struct place {
        unsigned char free[MOST_SIDE * MOST_SIDE / 8];
        short mover, other;
    } place;
    short bound;
};

struct verifier {
    struct reader reader;
    struct verdict verdict;
    struct lemma *lemmas;
    int count, capacity;
};

/* ---- The rules ---- */

static bool may_step(const struct board *board, int way)
{
    int to = board->mover + steps[way];
    return board->free[to] || to == board->other;
}

static struct board after_step(struct board board, int way)
{
    int to = board.mover + steps[way];
    board.free[to] = false;
    board.mover = board.other;
    board.other = to;
    return board;
}

/* The score if there is nothing to choose, and else 0. Whoever leaves a shared tile wins. */
static int settled_score(const struct board *board)
{
    for (int way = 0; way < WAYS; way++) {
        if (may_step(board, way)) {
            return board->mover == board->other ? WIN - 1 : 0;
        }
    }
    return -WIN;
}

/* The same game, as the other player saw it a move earlier. */
static int before(int score)
{
    return score > 0 ? 1 - score : -1 - score;
}

/* ---- Spreading ---- */

/* Cells in the order in which they were reached. Those from `front` on are the newest. */
struct flood {
    int cells[CELLS];
    int front, count;
};

/* Takes every free tile beside the newest cells. False if there is none. */
static bool spread(struct flood *flood, bool free[CELLS])
{
    for (int end = flood->count; flood->front < end; flood->front++) {
        for (int way = 0; way < WAYS; way++) {
            int next = flood->cells[flood->front] + steps[way];
            if (free[next]) {
                free[next] = false;
                flood->cells[flood->count++] = next;
            }
        }
    }
    return flood->front < flood->count;
}

/* Lets the flood run its course, and leaves free only what it has taken. */
static void keep_flooded(struct flood *flood, struct board *board)
{
    while (spread(flood, board->free)) {
    }
    memset(board->free, 0, sizeof board->free);
    for (int i = 0; i < flood->count; i++) {
        board->free[flood->cells[i]] = true;
    }
    board->free[board->mover] = board->free[board->other] = false;
}

static void drop_unreachable(struct board *board)
{
    keep_flooded(&(struct flood){{board->mover, board->other}, 0, 2}, board);
}

/* ---- Lemmas ---- */

static struct place place_of(const struct board *board)
{
    struct place place = {{0}, (short)board->mover, (short)board->other};
    for (int i = 0; i < MOST_SIDE * MOST_SIDE; i++) {
        place.free[i / 8] |= board->free[(i / MOST_SIDE + 1) * WIDTH + i % MOST_SIDE + 1] << i % 8;
    }
    return place;
}

static int keep(struct verifier *verifier, const struct board *board, int bound)
{
    if (verifier->count == MOST_LEMMAS) {
        return bound;
    }
    if (verifier->count == verifier->capacity) {
        verifier->capacity = most(1024, 2 * verifier->capacity);
        struct lemma *more = realloc(verifier->lemmas, (size_t)verifier->capacity * sizeof *more);
        if (!more) {
            refuse(&verifier->reader, "out of memory");
        }
        verifier->lemmas = more;
    }
    verifier->lemmas[verifier->count++] = (struct lemma){place_of(board), (short)bound};
    return bound;
}

static int recall(struct verifier *verifier, const struct board *board)
{
    int number = take_value(&verifier->reader, 0, verifier->count - 1, "there is no such lemma");
    struct place place = place_of(board);
    if (memcmp(&place, &verifier->lemmas[number].place, sizeof place) != 0) {
        refuse(&verifier->reader, "the lemma is about another position");
    }
    return verifier->lemmas[number].bound;
}

/* ---- A player alone ---- */

static struct limits follow_marks(struct reader *reader, const struct board *board)
{
    static const char digits[16] = "0123456789abcdef";
    bool marked[CELLS] = {false};
    for (int cell = 0, tiles = 0, value = 0; cell < CELLS; cell++) {
        if (!board->free[cell] && cell != board->mover) {
            continue;
        }
        if (tiles % 4 == 0) {
            const char *digit = memchr(digits, take_sign(reader), sizeof digits);
            if (!digit) {
                refuse(reader, "expected a hexadecimal digit");
            }
            value = (int)(digit - digits);
        }
        marked[cell] = value >> tiles++ % 4 & 1;
    }
    return count_by_shortages(board, marked);
}

/* The most steps that it can take. */
static int follow_limit(struct verifier *verifier, struct board board)
{
    drop_unreachable(&board);
    int longest = 0;
    struct limits limits;
    switch (take_sign(&verifier->reader)) {
    case '-':
        return ENDLESS;
    case 'c':
        return count_by_cuts(&board);
    case 's':
        limits = follow_marks(&verifier->reader, &board);
        return most(limits.odd, limits.even);
    case 't':
        limits = follow_marks(&verifier->reader, &board);
        if (drop_dead_ends(&board, limits.odd < limits.even) == 0) {
            refuse(&verifier->reader, "there is no dead end to drop");
        }
        return most(least(limits.odd, limits.even), follow_limit(verifier, board));
    case '=':
        return recall(verifier, &board);
    case '*':
        for (int way = 0; way < WAYS; way++) {
            if (may_step(&board, way)) {
                struct board next = after_step(board, way);
                next.mover = next.other;
                longest = most(longest, 1 + follow_limit(verifier, next));
            }
        }
        return keep(verifier, &board, longest);
    default:
        refuse(&verifier->reader, "expected a limit on a walk");
    }
}

/* ---- Witnesses against the mover ---- */

static int take_way(struct reader *reader)
{
    static const char letters[WAYS] = "ULRD";
    const char *letter = memchr(letters, take_sign(reader), WAYS);
    if (!letter) {
        refuse(reader, "expected a step");
    }
    return (int)(letter - letters);
}

/* The other player walks a fixed way, and the mover is taken to be everywhere that it could be. */
static int follow_seal(struct verifier *verifier, struct board board)
{
    struct flood flood = {{board.mover}, 0, 1};
    int walked = 0;
    int last_jump = 0; /* the last of its moves with which it could step onto the other */
    for (;; walked++) {
        for (int i = flood.front; i < flood.count; i++) {
            int apart = abs(flood.cells[i] - board.other);
            last_jump = apart == 1 || apart == WIDTH ? walked + 1 : last_jump;
        }
        spread(&flood, board.free);
        if (peek_sign(&verifier->reader) == '.') {
            break;
        }
        board.other += steps[take_way(&verifier->reader)];
        if (!board.free[board.other]) {
            refuse(&verifier->reader, "a walk steps where there may be no tile");
        }
        board.free[board.other] = false;
    }
    take_sign(&verifier->reader);
    keep_flooded(&flood, &board);
    board.other = board.mover;
    int moves = most(last_jump, follow_limit(verifier, board));
    return moves <= walked ? 2 * moves - WIN : WIN - (2 * walked + 1);
}

/* A half turn or a mirror, as what it makes of a step down and of a step right. */
struct reflection {
    int down_rows, down_columns, right_rows, right_columns;
};

/* Where `cell` goes if the mover goes to `target`. Off the board is cell 0, which has no tile. */
static int image(const struct board *board, struct reflection by, int target, int cell)
{
    int down = cell / WIDTH - board->mover / WIDTH;
    int right = cell % WIDTH - board->mover % WIDTH;
    int row = target / WIDTH + down * by.down_rows + right * by.right_rows;
    int column = target % WIDTH + down * by.down_columns + right * by.right_columns;
    return row >= 0 && row < WIDTH && column >= 0 && column < WIDTH ? row * WIDTH + column : 0;
}

/* The other player answers each step with its image in the half turn that swaps the two. On one
 * colour, they are never neighbours when the mover steps. */
static int follow_pairing(struct reader *reader, const struct board *board)
{
    bool paired = colour(board->mover) == colour(board->other);
    int tiles = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        int partner = image(board, (struct reflection){-1, 0, 0, -1}, board->other, cell);
        paired &= !board->free[cell] || (board->free[partner] && partner != cell);
        tiles += board->free[cell];
    }
    if (!paired) {
        refuse(reader, "a half turn does not pair off the tiles");
    }
    return tiles - WIN;
}

/* Is the step the image of an earlier one, in a mirror that leaves the position as it is? */
static bool mirrors_earlier_step(const struct board *board, int way)
{
    static const struct reflection mirrors[] = {
        {-1, 0, 0, 1}, {1, 0, 0, -1}, {0, 1, 1, 0}, {0, -1, -1, 0}};
    int to = board->mover + steps[way];
    bool found = false;
    for (int i = 0; i < 4 && !found; i++) {
        found = image(board, mirrors[i], board->mover, to) < to &&
                image(board, mirrors[i], board->mover, board->other) == board->other;
        for (int cell = 0; cell < CELLS; cell++) {
            found &=
                !board->free[cell] || board->free[image(board, mirrors[i], board->mover, cell)];
        }
    }
    return found;
}

/* ---- Strategies ---- */

static int follow_answers(struct verifier *verifier, struct board board);

/* The strategy's owner is to move. Returns the least that it scores. */
static int follow_move(struct verifier *verifier, struct board board)
{
    if (settled_score(&board)) {
        return settled_score(&board);
    }
    int way = take_way(&verifier->reader);
    if (!may_step(&board, way)) {
        refuse(&verifier->reader, "a move is illegal");
    }
    return before(follow_answers(verifier, after_step(board, way)));
}

static int follow_every_move(struct verifier *verifier, const struct board *board)
{
    int best = -WIN;
    for (int way = 0; way < WAYS; way++) {
        if (!may_step(board, way)) {
            continue;
        }
        struct board next = after_step(*board, way);
        if (settled_score(&next) || peek_sign(&verifier->reader) != 'M') {
            best = most(best, before(follow_move(verifier, next)));
        } else if (mirrors_earlier_step(board, way)) {
            take_sign(&verifier->reader);
        } else {
            refuse(&verifier->reader, "a move is the mirror image of no earlier one");
        }
    }
    return best;
}

/* Its opponent is to move. Returns the most that the opponent scores. */
static int follow_answers(struct verifier *verifier, struct board board)
{
    if (settled_score(&board)) {
        return settled_score(&board);
    }
    drop_unreachable(&board);
    switch (take_sign(&verifier->reader)) {
    case '=':
        return recall(verifier, &board);
    case 'P':
        return follow_pairing(&verifier->reader, &board);
    case 'S':
        return keep(verifier, &board, follow_seal(verifier, board));
    case '*':
        return keep(verifier, &board, follow_every_move(verifier, &board));
    default:
        refuse(&verifier->reader, "expected an answer to the opponent's moves");
    }
}

/* ---- The whole ---- */

/* Returns the player's cell. */
static int take_start(struct reader *reader, const struct verdict *verdict, struct start *start)
{
    const char *refusal = "a player does not start on a tile";
    start->row = take_value(reader, 0, verdict->rows - 1, refusal);
    start->column = take_value(reader, 0, verdict->columns - 1, refusal);
    if (!verdict->tiles[start->row * verdict->columns + start->column]) {
        refuse(reader, refusal);
    }
    return (start->row + 1) * WIDTH + start->column + 1;
}

static struct board take_claim(struct reader *reader, struct verdict *verdict)
{
    take_label(reader, "malpan-proof", "this is not a certificate of malpan");
    take_value(reader, 2, 2, "this verifier knows only version 2 of the format");
    take_label(reader, "platforms", "expected the game, platforms");
    verdict->rows = take_value(reader, 1, MOST_SIDE, "expected 1 to 16 rows");
    verdict->columns = take_value(reader, 1, MOST_SIDE, "expected 1 to 16 columns");
    struct board board = {{false}, 0, 0};
    for (int i = 0; i < verdict->rows * verdict->columns; i++) {
        verdict->tiles[i] = take_value(reader, 0, 1, "expected 0 or 1");
        board.free[(i / verdict->columns + 1) * WIDTH + i % verdict->columns + 1] =
            verdict->tiles[i];
    }
    board.mover = take_start(reader, verdict, &verdict->a);
    board.other = take_start(reader, verdict, &verdict->b);
    board.free[board.mover] = board.free[board.other] = false;
    take_label(reader, "answer", "expected the answer");
    verdict->answer = take_value(reader, 0, ENDLESS, "expected an answer from 0 to 256");
    return board;
}

static void follow_certificate(struct verifier *verifier)
{
    struct reader *reader = &verifier->reader;
    struct verdict *verdict = &verifier->verdict;
    struct board board = take_claim(reader, verdict);
    int score = verdict->answer % 2 ? WIN - verdict->answer : verdict->answer - WIN;
    take_label(reader, "A:", "expected A's strategy");
    if (follow_move(verifier, board) < score) {
        refuse(reader, "A's strategy does not secure the answer");
    }
    take_label(reader, "B:", "expected B's strategy");
    if (follow_answers(verifier, board) > score) {
        refuse(reader, "B's strategy does not hold A to the answer");
    }
    take_label(reader, "end", "expected the end");
    if (peek_sign(reader) != EOF) {
        refuse(reader, "something follows the end");
    }
}

static void follow_until_refused(struct verifier *verifier)
{
    if (setjmp(verifier->reader.way_out) == 0) {
        follow_certificate(verifier);
    }
}

struct verdict verify(FILE *file)
{
    struct verifier verifier = {.reader = {.file = file, .line = 1}};
    follow_until_refused(&verifier);
    free(verifier.lemmas);
    verifier.verdict.refusal = verifier.reader.refusal;
    verifier.verdict.line = verifier.reader.line;
    return verifier.verdict;
}
