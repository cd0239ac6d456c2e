/* The engine against the plain reference, on seeded inputs. */
#include "support/unit.h"

#include "core/generator.h"
#include "games/games.h"
#include "games/newgame/rules.h"
#include "reference/newgame.h"

struct sample {
    malpan_position *position;
    struct plain_newgame plain;
};

/* Both games, mostly within the contest's limits, and now and then far outside on either side. */
static struct sample draw_sample(uint64_t seed)
{
    struct random random = {seed};
    const malpan_game *game = seed % 2 ? &newgame1_game : &newgame2_game;
    struct game_recipe recipe = ANY_RECIPE;
    if (seed % 5 == 0) {
        recipe.rows = recipe.columns = random_between(&random, 1, PLAIN_MAX_SIDE);
        int cells = recipe.rows * recipe.rows;
        recipe.pieces =
            random_between(&random, 1, cells < PLAIN_MAX_PIECES ? cells : PLAIN_MAX_PIECES);
    }
    malpan_position *position = game->generator->draw(game, recipe, &random);
    assert_non_null(position);
    struct text input = {0};
    game->write(position, &input);
    struct sample sample = {position, plain_newgame_read(input.data, game == &newgame1_game)};
    text_free(&input);
    return sample;
}

static malpan_result solve_within(const malpan_position *position, int64_t max_turns)
{
    malpan_options options = default_options;
    options.max_turns = max_turns;
    malpan_result result;
    assert_int_equal(position->game->solve(position, &options, &result), MALPAN_OK);
    assert_true(result.proved);
    return result;
}

static void answers_match_the_reference(void **state)
{
    (void)state;
    int ended = 0;
    for (uint64_t seed = 0; seed < 4000; seed++) {
        struct sample sample = draw_sample(seed);
        int expected = plain_newgame_answer(sample.plain, CONTEST_MAX_TURNS);
        assert_int_equal(must_solve(sample.position), expected);
        if (expected > 0) {
            ended++;
            assert_int_equal(solve_within(sample.position, expected).answer, expected);
            assert_int_equal(solve_within(sample.position, expected - 1).answer, -1);
            assert_int_equal(solve_within(sample.position, MALPAN_NO_TURN_LIMIT).answer, expected);
        }
        malpan_position_free(sample.position);
    }
    assert_in_range(ended, 400, 3600);
}

static void cycles_match_the_reference(void **state)
{
    (void)state;
    enum { KEPT_TURNS = 400 };
    int compared = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        struct sample sample = draw_sample(seed);
        int start = 0;
        int length = 0;
        if (plain_newgame_answer(sample.plain, KEPT_TURNS) < 0 &&
            plain_newgame_cycle(sample.plain, KEPT_TURNS, &start, &length)) {
            malpan_result result = solve_within(sample.position, MALPAN_NO_TURN_LIMIT);
            assert_int_equal(result.answer, -1);
            assert_int_equal(result.cycle_start, start);
            assert_int_equal(result.cycle_length, length);
            compared++;
        }
        malpan_position_free(sample.position);
    }
    assert_true(compared > 100);
}

static void turning_or_mirroring_keeps_the_answer(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 500; seed++) {
        malpan_position *position = draw_sample(seed).position;
        for (int symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++) {
            malpan_position *image = position_transform(position, symmetry);
            assert_int_equal(must_solve(image), must_solve(position));
            malpan_position_free(image);
        }
        malpan_position_free(position);
    }
}

struct shadow {
    struct plain_newgame plain;
    malpan_position *rebuilt; /* from the records of the moves alone */
    int64_t moves;
    bool ended;
};

static bool follow_move(const malpan_move *move, const malpan_position *after, void *user)
{
    struct shadow *shadow = user;
    assert_false(shadow->ended);
    assert_int_equal(move->turn, shadow->moves / after->piece_count + 1);
    assert_int_equal(move->piece, shadow->moves++ % after->piece_count);
    shadow->ended = plain_newgame_move(&shadow->plain, move->piece + 1);
    for (int i = 0; i < after->piece_count; i++) {
        struct piece piece = after->pieces[i];
        struct plain_piece seen = {piece.at.row + 1, piece.at.column + 1, piece.direction,
                                   piece.level};
        assert_memory_equal(&seen, &shadow->plain.pieces[i + 1], sizeof seen);
    }
    move_apply(shadow->rebuilt, move);
    move_undo(shadow->rebuilt, move);
    move_apply(shadow->rebuilt, move);
    assert_true(position_equal(shadow->rebuilt, after));
    return true;
}

static void replays_are_legal_and_stop_at_the_end_or_the_first_repeat(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 800; seed++) {
        struct sample sample = draw_sample(seed);
        const malpan_position *position = sample.position;
        malpan_options options = default_options;
        options.max_turns = (int)(seed % 150) + 1;
        struct shadow shadow = {sample.plain, .rebuilt = position_copy(position)};
        malpan_result result;
        assert_int_equal(position->game->play(position, &options, &result, follow_move, &shadow),
                         MALPAN_OK);
        int64_t turns = (shadow.moves + position->piece_count - 1) / position->piece_count;
        assert_int_equal(result.answer, shadow.ended ? turns : -1);
        int start = 0;
        int length = 0;
        if (!shadow.ended) {
            bool repeats =
                plain_newgame_cycle(sample.plain, (int)options.max_turns, &start, &length);
            assert_int_equal(shadow.moves, (repeats ? start + length : options.max_turns) *
                                               position->piece_count);
        }
        assert_int_equal(result.cycle_length, length);
        malpan_position_free(shadow.rebuilt);
        malpan_position_free(sample.position);
    }
}

static bool has_avx2(void)
{
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

static void games_played_abreast_match_the_reference(void **state)
{
    (void)state;
    enum { COUNT = 700 };
    static const int limits[] = {1000, 1000, 1, 2, 37, 64};
    static malpan_position *positions[COUNT];
    static int answers[COUNT];
    for (size_t round = 0; round < COUNT_OF(limits); round++) {
        malpan_options options = default_options;
        options.max_turns = limits[round];
        for (size_t i = 0; i < COUNT; i++) {
            struct sample sample = draw_sample(2 * (round * COUNT + i) + round % 2);
            positions[i] = sample.position;
            answers[i] = plain_newgame_answer(sample.plain, limits[round]);
        }
        malpan_result results[COUNT] = {{0}};
        positions[0]->game->solve_many(positions, COUNT, &options, results);
        int solved = 0;
        for (size_t i = 0; i < COUNT; i++) {
            assert_true(!results[i].proved || results[i].answer == answers[i]);
            solved += results[i].proved;
            malpan_position_free(positions[i]);
        }
        if (has_avx2()) {
            assert_in_range(solved, COUNT * 3 / 4, COUNT - 1);
        } else {
            assert_int_equal(solved, 0); /* each is left to be played alone */
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_match_the_reference),
        cmocka_unit_test(games_played_abreast_match_the_reference),
        cmocka_unit_test(cycles_match_the_reference),
        cmocka_unit_test(turning_or_mirroring_keeps_the_answer),
        cmocka_unit_test(replays_are_legal_and_stop_at_the_end_or_the_first_repeat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
