/* Known mistakes get their names, and nothing else gets one. */
#include <stdlib.h>
#include <string.h>

#include "games/games.h"
#include "mistakes/learner.h"
#include "mistakes/pretend.h"
#include "support/unit.h"

static void expect_names(struct pretence *pretence, const char *game, const char *names)
{
    if (!pretend_check(pretence, game)) {
        fail_msg("%s: slip %d, '%s', passes the suite", game, pretence->slip, names);
    }
    assert_int_equal(pretence->status, MALPAN_OK);
    if (strcmp(names_of(&pretence->report.diagnosis), names) != 0) {
        fail_msg("%s: slip %d, '%s', is called '%s'", game, pretence->slip, names,
                 names_of(&pretence->report.diagnosis));
    }
    pretence_free(pretence);
}

static void a_right_program_passes(void **state)
{
    (void)state;
    for (const malpan_game *const *game = all_games; *game; game++) {
        struct pretence pretence = {.program = play_with_slip, .slip = NO_SLIP};
        assert_false(pretend_check(&pretence, (*game)->name));
        pretence_free(&pretence);
    }
}

static void every_form_of_every_mistake_is_named(void **state)
{
    (void)state;
    for (const malpan_game *const *game = all_games; *game; game++) {
        struct variant variants[MAX_VARIANTS];
        int count = variants_of(*game, variants);
        for (int i = 0; i < count; i++) {
            if (mistake_can_change_answer(variants[i].mistake, *game)) {
                struct pretence pretence = {.program = play_with_quirks,
                                            .quirks = variants[i].quirks,
                                            .shrink_seconds = -1};
                expect_names(&pretence, (*game)->name, variants[i].mistake->id);
            }
        }
    }
}

static struct outcome play_on(const malpan_position *position, const struct pretence *pretence)
{
    int64_t answer = mistaken_answer(position, pretence->quirks | PLAYS_ON);
    return prints(answer == ANY_ANSWER ? -1 : answer);
}

static void a_mistake_that_derails_is_named_without_a_crash(void **state)
{
    (void)state;
    for (const malpan_game *const *game = all_games; *game; game++) {
        struct variant variants[MAX_VARIANTS];
        int count = variants_of(*game, variants);
        for (int i = 0; i < count; i++) {
            if (variants[i].mistake->derails) {
                struct pretence pretence = {.program = play_on, .quirks = variants[i].quirks};
                expect_names(&pretence, (*game)->name, variants[i].mistake->id);
            }
        }
    }
}

static void mistakes_written_another_way_are_named(void **state)
{
    (void)state;
    static const struct {
        const char *game;
        enum learner_slip slip;
        const char *name;
    } rows[] = {
        {"newgame1", LIMIT_999, "stops-before-turn-1000"},
        {"newgame1", LIMIT_1001, "plays-turn-1001"},
        {"newgame1", EQUALS_FOUR, "exactly-four"},
        {"newgame1", REVERSES_WHEN_STUCK, "stuck-on-red-reverses"},
        {"newgame1", NO_RED_AFTER_BOUNCE, "bounce-ignores-red"},
        {"newgame1", REVERSES_AFTER_APPENDING, "red-reverses-whole-stack"},
        {"newgame2", LIMIT_999, "stops-before-turn-1000"},
        {"newgame2", LIMIT_1001, "plays-turn-1001"},
        {"newgame2", EQUALS_FOUR, "exactly-four"},
        {"newgame2", CHECKS_AFTER_TURN, "height-at-turn-end"},
        {"newgame2", TURNS_BACK_WHEN_STUCK, "stuck-keeps-direction"},
        {"newgame2", REVERSES_WHEN_STUCK, "stuck-on-red-reverses"},
        {"newgame2", NO_RED_AFTER_BOUNCE, "bounce-ignores-red"},
        {"newgame2", REVERSES_AFTER_APPENDING, "red-reverses-whole-stack"},
        {"newgame1", RED_UNDERFOOT, "red-of-cell-left"},
        {"newgame1", SCANS_SHORT, "height-misses-last-row"},
        {"newgame1", LANDING_TEST_SHORT, "height-misses-last-row"},
        {"newgame1", NO_SECOND_BOUNDS_TEST, "bounce-leaves-board"},
        {"newgame1", UPDATES_ONLY_MOVER, "carried-left-behind"},
        {"newgame2", RED_UNDERFOOT, "red-of-cell-left"},
        {"newgame2", SCANS_SHORT, "height-misses-last-row"},
        {"newgame2", LANDING_TEST_SHORT, "height-misses-last-row"},
        {"newgame2", NO_SECOND_BOUNDS_TEST, "bounce-leaves-board"},
        {"newgame2", UPDATES_ONLY_MOVER, "carried-left-behind"},
        {"platforms", SHARED_START_IS_ONE, "shared-start-always-one"},
        {"platforms", BLOCKS_OPPONENT, "shared-tile-forbidden"},
        {"platforms", NO_FALL_TEST, "shared-tile-survives"},
        {"platforms", WINNER_TAKES_MOST, "winner-prolongs"},
        {"platforms", LOSER_TAKES_LEAST, "loser-hurries"},
        {"platforms", STOPS_AT_A_WIN, "first-win-taken"},
        {"platforms", KEEPS_LAST_WIN, "first-win-taken"},
        {"platforms", KEEPS_LOSS_TRIED_LAST, "last-loss-taken"},
        {"platforms", KEEPS_FIRST_WIN_AND_LAST_LOSS, "first-win-taken+last-loss-taken"},
        {"platforms", ONE_CELL_THEN_SHARED_START, "shared-start-always-one"},
        {"platforms", LEAVES_TILE_OUT, "tile-not-restored"},
        {"platforms", HALVES_LENGTH, "counts-rounds"},
        {"platforms", DOUBLES_LENGTH, "counts-moves-twice"},
        {"platforms", IGNORES_REPLY, "only-first-move-counted"},
        {"landgrab", LEAVES_TILE_OUT, "tile-not-restored"},
        {"landgrab", HALVES_LENGTH, "counts-rounds"},
        {"landgrab", DOUBLES_LENGTH, "counts-moves-twice"},
        {"landgrab", IGNORES_REPLY, "only-first-move-counted"},
        {"landgrab", HOPES_FOR_HELP, "opponent-shares-aim"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct pretence pretence = {.program = play_or_crash, .slip = rows[i].slip};
        expect_names(&pretence, rows[i].game, rows[i].name);
    }
}

static void expect_strays_unnamed(const char *game, int first, int last)
{
    for (int slip = first; slip <= last; slip++) {
        struct pretence pretence = {.program = play_or_crash, .slip = slip};
        expect_names(&pretence, game, "");
    }
}

static void faults_outside_the_list_are_caught_and_left_unnamed(void **state)
{
    (void)state;
    expect_strays_unnamed("newgame1", STRAY_LIMIT_100, STRAY_STUCK_ON_BLUE);
    expect_strays_unnamed("newgame2", STRAY_LIMIT_100, STRAY_STUCK_ON_BLUE);
    expect_strays_unnamed("platforms", STRAY_NEVER_STEPS_LEFT, STRAY_SHARED_START_IS_TWO);
    expect_strays_unnamed("landgrab", STRAY_NEVER_STEPS_LEFT, STRAY_DEPTH_12);
}

/* On the designed suite it cannot be told from the mistake. On any other input it is right. */
static struct outcome mistaken_on_the_suite_alone(const malpan_position *position,
                                                  const struct pretence *pretence)
{
    return suite_has(designed_suite(position->game), position)
               ? play_with_quirks(position, pretence)
               : prints(must_solve(position));
}

static void a_likeness_on_the_suite_alone_is_not_named(void **state)
{
    (void)state;
    for (const malpan_game *const *game = all_games; *game; game++) {
        struct variant variants[MAX_VARIANTS];
        int count = commonest_forms(*game, variants);
        for (int i = 0; i < count; i++) {
            struct pretence pretence = {.program = mistaken_on_the_suite_alone,
                                        .quirks = variants[i].quirks,
                                        .shrink_seconds = -1};
            expect_names(&pretence, (*game)->name, "");
        }
    }
}

static void expect_same_answers(const malpan_game *game, const struct diagnosis *truth,
                                const struct diagnosis *named)
{
    struct suite fresh = {0};
    assert_int_equal(suite_add_random(&fresh, game, &(struct random){99}, 300), MALPAN_OK);
    for (size_t i = 0; i < fresh.count; i++) {
        const malpan_position *position = fresh.cases[i].position;
        if (mistaken_answer(position, truth->quirks) != mistaken_answer(position, named->quirks)) {
            print_error("%s: %s\n", game->name, names_of(truth));
            fail_msg("is called %s", names_of(named));
        }
    }
    suite_free(&fresh);
}

struct findings_tally {
    int pairs, exact, in_part, unnamed;
};

/* One mistake may hide the other, and then only it is named. The two may also amount to a third,
 * which must then give the same answers on inputs that the check never saw. */
static void try_pair(const malpan_game *game, struct diagnosis pair, struct findings_tally *score)
{
    struct pretence pretence = {
        .program = play_with_quirks, .quirks = pair.quirks, .shrink_seconds = -1};
    if (pretend_check(&pretence, game->name)) {
        const struct diagnosis *named = &pretence.report.diagnosis;
        bool exact =
            named->mistakes[0] == pair.mistakes[0] && named->mistakes[1] == pair.mistakes[1];
        score->pairs++;
        score->exact += exact;
        score->unnamed += named->count == 0;
        bool in_part = named->count == 1 && (named->mistakes[0] == pair.mistakes[0] ||
                                             named->mistakes[0] == pair.mistakes[1]);
        score->in_part += in_part;
        if (!exact && !in_part && named->count > 0) {
            expect_same_answers(game, &pair, named);
        }
    }
    pretence_free(&pretence);
}

/* MALPAN_ALL_PAIRS=1 tries them all, which takes some minutes. */
static void a_pair_gets_no_false_name(void **state)
{
    (void)state;
    int percent = getenv("MALPAN_ALL_PAIRS") ? 100 : 4;
    struct random random = {1};
    for (const malpan_game *const *game = all_games; *game; game++) {
        struct variant variants[MAX_VARIANTS];
        int count = variants_of(*game, variants);
        struct findings_tally score = {0};
        for (int one = 0; one < count; one++) {
            for (int other = one + 1; other < count; other++) {
                if (variants_combine(*game, variants[one], variants[other]) &&
                    random_chance(&random, percent)) {
                    try_pair(*game, diagnosis_of_pair(variants[one], variants[other]), &score);
                }
            }
        }
        print_message("%s: of %d pairs, %d named as such, %d in part and %d unnamed\n",
                      (*game)->name, score.pairs, score.exact, score.in_part, score.unnamed);
        assert_true(2 * score.exact > score.pairs);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_program_passes),
        cmocka_unit_test(every_form_of_every_mistake_is_named),
        cmocka_unit_test(a_mistake_that_derails_is_named_without_a_crash),
        cmocka_unit_test(mistakes_written_another_way_are_named),
        cmocka_unit_test(faults_outside_the_list_are_caught_and_left_unnamed),
        cmocka_unit_test(a_likeness_on_the_suite_alone_is_not_named),
        cmocka_unit_test(a_pair_gets_no_false_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
