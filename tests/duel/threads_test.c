/* Threads change the time and nothing else. This also runs under ThreadSanitizer. */
#include <pthread.h>

#include "duel/boards.h"
#include "games/games.h"

static void any_threads_and_any_table_give_one_replay(void **state)
{
    (void)state;
    static const struct {
        int threads;
        size_t memory;
    } cases[] = {{2, 1 << 30}, {3, 1 << 16}, {8, 1 << 20}};
    struct random random = {1};
    int long_enough = 0;
    for (int i = 0; i < 10; i++) {
        malpan_position *position =
            i == 0 ? full_board(&platforms_game, 9, 9)
                   : holed_board(&platforms_game, 7 + i % 3, i % 3 * 7, &random);
        malpan_result result;
        assert_int_equal(duel_solve(position, &default_options, &result), MALPAN_OK);
        long_enough += result.positions > 2 * POSITIONS_BEFORE_THREADS;
        struct line line = must_play(position, &default_options);
        for (size_t j = 0; j < sizeof cases / sizeof *cases; j++) {
            malpan_options options = default_options;
            options.threads = cases[j].threads;
            options.memory = cases[j].memory;
            struct line again = must_play(position, &options);
            expect(same_line(&line, &again), "the same replay", position);
        }
        malpan_position_free(position);
    }
    assert_true(long_enough >= 3);
}

struct caller {
    pthread_t thread;
    bool strayed;
};

static bool cancel_later(const malpan_result *so_far, void *user)
{
    struct caller *caller = user;
    caller->strayed |= !pthread_equal(pthread_self(), caller->thread);
    return so_far->positions < 100000;
}

static void progress_stays_on_the_callers_thread_and_stops_them_all(void **state)
{
    (void)state;
    malpan_position *position = full_board(&platforms_game, 15, 15);
    struct caller caller = {pthread_self(), false};
    malpan_options options = default_options;
    options.threads = 4;
    options.progress = cancel_later;
    options.user = &caller;
    malpan_result result;
    assert_int_equal(duel_solve(position, &options, &result), MALPAN_CANCELLED);
    assert_false(result.proved);
    assert_false(caller.strayed);
    malpan_position_free(position);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_threads_and_any_table_give_one_replay),
        cmocka_unit_test(progress_stays_on_the_callers_thread_and_stops_them_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
