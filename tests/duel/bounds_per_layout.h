/* Each bound of the search against brute force, on small regions. A bound must never be wrong, and
 * must often say something that the simpler ones do not. Included once for each layout of bits. */
#include "duel/boards.h"
#include "games/duel/search/landgrab_per_layout.h"
#include "games/duel/search/platforms_per_layout.h"
#include "games/games.h"

enum { ROUNDS = 3000 };

/* With no table, and no search to report to. */
static struct worker *lone_worker(void)
{
    static struct table table;
    static struct worker worker;
    worker = (struct worker){.table = &table, .deadline = UINT64_MAX};
    return &worker;
}

static int brute_path(malpan_position *position, struct cell at)
{
    int best = 0;
    position->ground[cell_index(position, at)] = GROUND_NONE;
    for (int way = DIRECTION_RIGHT; way <= DIRECTION_DOWN; way++) {
        struct cell next = cell_ahead(at, (enum direction)way);
        if (ground_at(position, next) == GROUND_TILE) {
            best = larger(best, 1 + brute_path(position, next));
        }
    }
    position->ground[cell_index(position, at)] = GROUND_TILE;
    return best;
}

/* A's longest path, with B's tile for a hole. */
static int longest_path(malpan_position *position)
{
    uint8_t *ground = &position->ground[cell_index(position, position->pieces[PLAYER_B].at)];
    *ground = GROUND_NONE;
    int length = brute_path(position, position->pieces[PLAYER_A].at);
    *ground = GROUND_TILE;
    return length;
}

static int platforms_score(const malpan_position *position)
{
    int length = reference_length(position);
    return length % 2 ? win_in(length) : lose_in(length);
}

static bool is_real(struct walk walk, bits tiles, int cell)
{
    for (int i = 0; i < walk.length; i++) {
        int to = walk_on(&walk, cell);
        if (!any(steps_from(tiles, cell) & only(to))) {
            return false;
        }
        tiles ^= only(to);
        cell = to;
    }
    return !any(walk.across | walk.along);
}

static void path_bounds_enclose_the_longest_path(void **state)
{
    (void)state;
    struct random random = {1};
    int dead_ends_helped = 0;
    int chambers_helped = 0;
    int shortages_helped = 0;
    int repeating_helped = 0;
    int detours_helped = 0;
    int greedy_was_best = 0;
    for (int i = 0; i < ROUNDS; i++) {
        malpan_position *position = patch_board(&platforms_game, SIDE, 2 + i % 24, &random);
        struct board board = board_from(position);
        bits tiles = reach(board.tiles, only(board.mover));
        int longest = longest_path(position);
        int colours = colour_bound(tiles, board.mover);
        int dead_ends = dead_end_bound(tiles, board.mover);
        int chambers = chamber_bound(tiles, board.mover);
        struct shortage shortage = find_shortage(tiles, board.mover);
        int shortages = larger(shortage.odd, shortage.even);
        struct walk walk = good_walk(tiles, board.mover);
        int greedy = walk.length;
        expect(colours >= longest, "a true colour bound", position);
        expect(dead_ends >= longest, "a true dead-end bound", position);
        expect(chambers >= longest, "a true chamber bound", position);
        expect(chambers <= dead_ends, "chambers to see all that dead ends do", position);
        expect(shortages >= longest, "a true bound from shortages", position);
        expect(greedy <= longest && is_real(walk, tiles, board.mover), "a real walk", position);
        shortages_helped += shortages < chambers;
        detours_helped += greedy > greedy_walk(tiles, board.mover).length;
        dead_ends_helped += dead_ends < colours;
        chambers_helped += chambers < dead_ends;
        greedy_was_best += greedy == longest;
        for (int need = 0; need <= colours + 1; need++) {
            struct range range = path_test(lone_worker(), tiles, board.mover, need);
            expect(range.low <= longest && longest <= range.high && range_decides(range, need),
                   "a true range that settles the need", position);
            int repeated = shortage_bound(tiles, board.mover, need);
            expect(repeated >= longest, "a true bound without the poorer dead ends", position);
            repeating_helped += repeated < shortages;
        }
        malpan_position_free(position);
    }
    assert_true(dead_ends_helped > ROUNDS / 10);
    assert_true(chambers_helped > ROUNDS / 10);
    assert_true(shortages_helped > ROUNDS / 100);
    assert_true(repeating_helped > ROUNDS / 1000);
    assert_true(detours_helped > ROUNDS / 100);
    assert_true(greedy_was_best > ROUNDS / 2);
}

static void a_sweep_finds_the_longest_path(void **state)
{
    (void)state;
    struct random random = {7};
    for (int i = 0; i < ROUNDS / 3; i++) {
        malpan_position *position = patch_board(&platforms_game, SIDE, 2 + i % 28, &random);
        struct board board = board_from(position);
        int longest = longest_path(position);
        for (int need = larger(1, longest - 2); need <= longest + 2; need++) {
            struct range range = path_sweep(lone_worker(), board.tiles, board.mover, need);
            expect(need <= longest ? range.low == longest && range.high == longest
                                   : range.low <= longest && range.high == need - 1,
                   "the longest path, or that there is none so long", position);
        }
        malpan_position_free(position);
    }
}

/* These regions are beyond brute force. */
static void a_sweep_agrees_with_the_search(void **state)
{
    (void)state;
    struct random random = {8};
    int settled = 0;
    for (int i = 0; i < 40; i++) {
        malpan_position *position = patch_board(&platforms_game, SIDE, 35 + i % 20, &random);
        struct board board = board_from(position);
        bits tiles = reach(board.tiles, only(board.mover));
        int need = larger(1, chamber_bound(tiles, board.mover) - i % 3);
        struct range swept = path_sweep(lone_worker(), tiles, board.mover, need);
        struct range searched = path_search(lone_worker(), tiles, board.mover, need, 0);
        expect(searched.low <= swept.high && swept.low <= searched.high, "one length", position);
        settled += range_decides(swept, need);
        malpan_position_free(position);
    }
    assert_int_equal(settled, 40);
}

/* In the wide layout, one has too many patterns and the other too wide a front. */
static void a_sweep_that_gives_up_claims_nothing(void **state)
{
    (void)state;
    for (int side = SIDE - 2; side <= SIDE; side += 2) {
        malpan_position *position = full_board(&platforms_game, side, side);
        struct board board = board_from(position);
        int longest = side * side - 3 + side % 2; /* as the colours allow */
        struct range range = path_sweep(lone_worker(), board.tiles, board.mover, longest - 2);
        assert_int_equal(range.low, side > 11 ? 0 : longest);
        assert_int_equal(range.high, side > 11 ? DUEL_MAX_MOVES : longest);
        malpan_position_free(position);
    }
}

static void races_and_seals_never_misjudge_a_game(void **state)
{
    (void)state;
    struct random random = {2};
    int races = 0;
    int exact_seals = 0;
    for (int i = 0; i < 2 * ROUNDS; i++) {
        malpan_position *position = patch_board(&platforms_game, SIDE, 2 + i % 23, &random);
        struct board board = board_from(position);
        struct node node;
        platforms_set(&node, board, territories_of(board));
        int score = platforms_score(position);
        bool cornered = node.range.low == node.range.high;
        expect(!cornered || node.range.low == score, "a cornered mover's score", position);
        races += !cornered && node.apart;
        for (int length = 1; length < 26 && !cornered; length++) {
            for (int sign = -1; sign <= 1; sign += 2) {
                int target = sign * win_in(length);
                struct worker *worker = lone_worker();
                int bound = seal_bound(&(struct seal){0}, worker, &node, target);
                expect(score <= bound, "a true bound from sealing", position);
                exact_seals += !node.apart && bound == score && target == score + 1;
                if (node.apart) {
                    struct walker mover = walker_at(worker, node.parts.first, node.mover, 0);
                    struct walker other = walker_at(worker, node.parts.second, node.other, 0);
                    struct range range = race_test(worker, &mover, &other, target);
                    expect(range.low <= score && score <= range.high &&
                               range_decides(range, target),
                           "a true range from the race", position);
                }
            }
        }
        malpan_position_free(position);
    }
    assert_true(races > ROUNDS / 10);
    assert_true(exact_seals > ROUNDS / 10);
}

/* The ways are drawn at random, or left by the seal of the round before. */
static void an_old_seal_never_misjudges_a_game(void **state)
{
    (void)state;
    static const int8_t offsets[] = {-1, 1, -SIDE, SIDE};
    struct random random = {5};
    int followed = 0;
    for (int i = 0; i < 2 * ROUNDS; i++) {
        malpan_position *position = patch_board(&platforms_game, SIDE, 2 + i % 23, &random);
        struct board board = board_from(position);
        int score = platforms_score(position);
        struct worker *worker = lone_worker();
        for (int round = 0; round < 20 && any(steps_from(board.tiles, board.mover)); round++) {
            int target = (round % 2 ? 1 : -1) * win_in(random_between(&random, 1, 25));
            for (bits rest = board.tiles | only(board.other); round % 4 < 2 && any(rest);) {
                int cell = take_cell(&rest);
                int8_t way = offsets[random_between(&random, 0, 3)];
                bool inside =
                    any(around(only(cell)) & only((cell + way + SIDE * SIDE) % (SIDE * SIDE)));
                last_ways(worker, target)[cell] = (int8_t)(inside ? way : 0);
            }
            struct seal seal;
            int bound = last_seal_bound(&seal, worker, board, target);
            expect(score <= bound, "a true bound from an old seal", position);
            followed += bound < target && seal.runner.walked > 2;
        }
        malpan_position_free(position);
    }
    assert_true(followed > ROUNDS / 10);
}

/* One step for each player by turns, with a wave of its own. */
static struct territories divide_by_turns(bits tiles, bits first, bits second)
{
    struct territories parts = {NO_CELLS, NO_CELLS};
    while (any(first | second)) {
        parts.first |= first = around(first) & tiles;
        parts.second |= second = around(second) & tiles & ~first;
        tiles &= ~(first | second);
    }
    return parts;
}

static void one_wave_divides_the_tiles_as_two_do(void **state)
{
    (void)state;
    struct random random = {6};
    for (int i = 0; i < ROUNDS; i++) {
        malpan_position *position = holed_board(&platforms_game, SIDE, i % 40, &random);
        struct board board = board_from(position);
        bits front = only(board.other);
        for (int turn = 0; turn < i % 4; turn++) {
            front = around(front) & board.tiles;
            board.tiles ^= front;
        }
        struct divisions after;
        divide_after(board.tiles, front, steps_from(board.tiles, board.mover), &after);
        assert_int_equal(after.count, count(steps_from(board.tiles, board.mover)));
        for (int j = 0; j < after.count; j++) {
            bits second = only(after.cells[j]);
            struct territories parts = divide_by_turns(board.tiles ^ second, front, second);
            expect(
                !any((parts.first ^ after.parts[j].first) | (parts.second ^ after.parts[j].second)),
                "the same territories", position);
        }
        malpan_position_free(position);
    }
}

/* If both players wanted that. */
static int longest_game(struct board board)
{
    int longest = 0;
    for (bits steps = steps_from(board.tiles, board.mover); any(steps);) {
        longest = larger(longest, 1 + longest_game(board_after(board, take_cell(&steps))));
    }
    return longest;
}

static void landgrab_bounds_never_misjudge_a_game(void **state)
{
    (void)state;
    struct random random = {3};
    int traps = 0;
    int colours_helped = 0;
    for (int i = 0; i < ROUNDS; i++) {
        malpan_position *position = patch_board(&landgrab_game, SIDE, 2 + i % 23, &random);
        struct node node;
        node_set(&node, board_from(position), territories_of(board_from(position)));
        int score = win_in(reference_length(position));
        struct board board = node_board(&node);
        int longest = longest_game(board);
        expect(most_moves(board) >= longest, "no game longer than its colours allow", position);
        colours_helped += most_moves(board) == longest && longest < count(board.tiles);
        for (int moves = 1; moves < 26; moves++) {
            struct range range = landgrab_bounds(lone_worker(), &node, win_in(moves));
            expect(range.low <= score && score <= range.high, "true bounds", position);
            expect(!node.apart || range_decides(range, win_in(moves)), "a verdict", position);
            traps += !node.apart && range.low == score;
        }
        malpan_position_free(position);
    }
    assert_true(colours_helped > ROUNDS / 100);
    assert_true(traps > ROUNDS / 10);
}

/* A small board that `symmetry` leaves as it is, with the players on any two tiles. */
static malpan_position *symmetric_board(int symmetry, struct random *random)
{
    int rows = random_between(random, 2, 4);
    int columns = symmetry & TRANSPOSE ? rows : random_between(random, 1, 5);
    malpan_position *position = full_board(&platforms_game, rows, columns);
    int cells = rows * columns;
    int a = random_between(random, 0, cells - 1);
    int b = (a + random_between(random, 1, cells - 1)) % cells;
    for (int cell = 0; cell < cells; cell++) {
        position->ground[cell] = random_chance(random, 40) ? GROUND_NONE : GROUND_TILE;
    }
    position->ground[a] = position->ground[b] = GROUND_TILE;
    position->pieces[PLAYER_A].at = cell_at(a / columns, a % columns);
    position->pieces[PLAYER_B].at = cell_at(b / columns, b % columns);
    malpan_position *image = position_transform(position, symmetry);
    for (int cell = 0; cell < cells; cell++) {
        position->ground[cell] = smaller(position->ground[cell], image->ground[cell]);
    }
    malpan_position_free(image);
    return position;
}

static void symmetry_never_misjudges_a_game(void **state)
{
    (void)state;
    static const int symmetries[] = {FLIP_ROWS, FLIP_COLUMNS, FLIP_ROWS | FLIP_COLUMNS, TRANSPOSE,
                                     FLIP_ROWS | FLIP_COLUMNS | TRANSPOSE};
    struct random random = {4};
    int copied = 0;
    int dropped = 0;
    for (int i = 0; i < 5 * ROUNDS; i++) {
        malpan_position *position = symmetric_board(symmetries[i % 5], &random);
        struct board board = board_from(position);
        if (loses_to_copying(board)) {
            expect(platforms_score(position) <= lose_in(count(board.tiles)), "a loss", position);
            copied++;
        }
        struct reference_duel duel = reference_duel_from(position, false);
        struct reference_choice choices[MAX_CHOICES];
        int total = reference_duel_choices(&duel, choices);
        bits kept = distinct_steps(board);
        uint64_t all_lengths = 0;
        uint64_t kept_lengths = 0;
        for (int j = 0; j < total; j++) {
            bits to = only(choices[j].row * SIDE + choices[j].column);
            all_lengths |= (uint64_t)any(to & board.tiles) << choices[j].length;
            kept_lengths |= (uint64_t)any(to & kept) << choices[j].length;
            dropped += any(to & board.tiles & ~kept);
        }
        expect(kept_lengths == all_lengths, "every outcome among the distinct steps", position);
        malpan_position_free(position);
    }
    assert_true(copied > 100);
    assert_true(dropped > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(path_bounds_enclose_the_longest_path),
        cmocka_unit_test(a_sweep_finds_the_longest_path),
        cmocka_unit_test(a_sweep_agrees_with_the_search),
        cmocka_unit_test(a_sweep_that_gives_up_claims_nothing),
        cmocka_unit_test(races_and_seals_never_misjudge_a_game),
        cmocka_unit_test(an_old_seal_never_misjudges_a_game),
        cmocka_unit_test(one_wave_divides_the_tiles_as_two_do),
        cmocka_unit_test(landgrab_bounds_never_misjudge_a_game),
        cmocka_unit_test(symmetry_never_misjudges_a_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
