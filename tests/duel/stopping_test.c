/* A search that is stopped, or asked how it is doing, tells only the truth. */
#include "duel/boards.h"
#include "games/games.h"

struct listener {
    const malpan_result *truth;
    int patience; /* the reports to hear before cancelling */
    int heard;
    malpan_result last;
};

static void check_bounds(const malpan_result *bounds, const malpan_result *truth)
{
    assert_in_range(truth->answer, bounds->least, bounds->most);
    assert_true(bounds->winner == 0 || bounds->winner == truth->winner);
    assert_true(!bounds->proved || bounds->answer == truth->answer);
}

static bool hear(const malpan_result *so_far, void *user)
{
    struct listener *listener = user;
    check_bounds(so_far, listener->truth);
    if (listener->heard > 0) {
        assert_true(so_far->least >= listener->last.least && so_far->most <= listener->last.most);
        assert_true(so_far->positions >= listener->last.positions);
    }
    listener->last = *so_far;
    return ++listener->heard <= listener->patience;
}

static malpan_options options_for(struct listener *listener)
{
    malpan_options options = default_options;
    options.progress = hear;
    options.user = listener;
    return options;
}

static void cancelling_at_any_moment_leaves_true_bounds(void **state)
{
    (void)state;
    struct random random = {1};
    int stops = 0;
    int with_winner = 0;
    for (int i = 0; i < 24; i++) {
        malpan_position *position = holed_board(&platforms_game, 7 + i % 3, 5 + i % 3 * 6, &random);
        struct analysis truth;
        assert_int_equal(duel_analyze(position, &default_options, &truth), MALPAN_OK);
        for (int patience = 0; patience < 20; patience = 2 * patience + 1) {
            struct listener listener = {.truth = &truth.result, .patience = patience};
            malpan_options options = options_for(&listener);
            struct analysis part;
            malpan_status status = duel_analyze(position, &options, &part);
            assert_int_equal(status, listener.heard > patience ? MALPAN_CANCELLED : MALPAN_OK);
            assert_true(listener.heard <= patience + 1);
            check_bounds(&part.result, &truth.result);
            for (int j = 0; j < truth.count; j++) {
                check_bounds(&part.choices[j].outcome, &truth.choices[j].outcome);
                assert_true(!part.choices[j].best || truth.choices[j].best);
            }
            if (status == MALPAN_CANCELLED) {
                assert_true(part.result.positions < listener.last.positions + 1000);
                stops++;
                with_winner += part.result.winner && !part.result.proved;
            }
        }
        malpan_position_free(position);
    }
    assert_true(stops > 30 && with_winner > 5);
}

static bool refuse_move(const malpan_move *move, const malpan_position *after, void *user)
{
    (void)move;
    (void)after;
    (void)user;
    fail_msg("a game that was not solved was played");
    return false;
}

static void a_time_limit_ends_a_hopeless_search(void **state)
{
    (void)state;
    malpan_position *position = full_board(&platforms_game, DUEL_MAX_SIDE, DUEL_MAX_SIDE);
    position->pieces[PLAYER_A].at = cell_at(3, 1);
    malpan_options options = default_options;
    options.time_limit = 0.05;
    malpan_result result;
    assert_int_equal(duel_solve(position, &options, &result), MALPAN_TIME_LIMIT);
    assert_false(result.proved);
    assert_true(result.least < result.most && result.seconds >= options.time_limit);
    assert_int_equal(duel_play(position, &options, &result, refuse_move, NULL), MALPAN_TIME_LIMIT);
    malpan_position_free(position);
}

static void copying_names_the_winner_at_once(void **state)
{
    (void)state;
    malpan_position *position = full_board(&platforms_game, DUEL_MAX_SIDE, DUEL_MAX_SIDE);
    malpan_options options = default_options;
    options.time_limit = 1e-9;
    malpan_result result;
    assert_int_equal(duel_solve(position, &options, &result), MALPAN_TIME_LIMIT);
    assert_int_equal(result.winner, 'B');
    assert_int_equal(result.most, 254);
    malpan_position_free(position);
}

static bool stop_at_a_million(const malpan_result *so_far, void *user)
{
    (void)user;
    return so_far->positions < 1000000;
}

/* Many starts before the last take more than a million positions each. */
static void easy_starts_do_not_wait_for_hard_ones(void **state)
{
    (void)state;
    malpan_position *position = full_board(&platforms_game, 10, 10);
    position->ground[89] = position->ground[98] = GROUND_NONE;
    position->pieces[PLAYER_A].at = cell_at(4, 4);
    malpan_options options = default_options;
    options.progress = stop_at_a_million;
    struct start_outcome map[100];
    assert_int_equal(platforms_game.two_player->solve_starts(position, &options, map),
                     MALPAN_CANCELLED);
    assert_false(map[33].result.proved);
    assert_true(map[99].result.proved);
    assert_int_equal(map[99].result.answer, 1);
    malpan_position_free(position);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(easy_starts_do_not_wait_for_hard_ones),
        cmocka_unit_test(cancelling_at_any_moment_leaves_true_bounds),
        cmocka_unit_test(a_time_limit_ends_a_hopeless_search),
        cmocka_unit_test(copying_names_the_winner_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
