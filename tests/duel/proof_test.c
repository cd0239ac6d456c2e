/* Certificates: the verifier takes every true one, and no false one. */
#define _POSIX_C_SOURCE 200809L
#include <stdlib.h>
#include <string.h>

#include "../verify/paths.h"
#include "../verify/verify.h"
#include "duel/boards.h"
#include "games/games.h"

static struct text must_prove(const malpan_position *position, const malpan_options *options)
{
    struct text proof = {0};
    malpan_result result;
    assert_int_equal(duel_prove(position, options, &result, &proof), MALPAN_OK);
    return proof;
}

static struct verdict verify_bytes(char *bytes, size_t size)
{
    FILE *file = fmemopen(bytes, size, "r");
    assert_non_null(file);
    struct verdict verdict = verify(file);
    fclose(file);
    return verdict;
}

static malpan_position *seeded_board(int number, struct random *random)
{
    if (number == 0) { /* smaller regions seldom have a shortage */
        return full_board(&platforms_game, 12, 12);
    }
    if (number % 100 == 0) {
        return holed_board(&platforms_game, 10, 18, random);
    }
    return number % 3 == 0   ? holed_board(&platforms_game, 1 + number % 7, number % 20, random)
           : number % 3 == 1 ? patch_board(&platforms_game, 16, 2 + number % 45, random)
                             : full_board(&platforms_game, 1 + number % 8, 1 + number / 8 % 8);
}

static void true_certificates_are_accepted(void **state)
{
    (void)state;
    struct random random = {1};
    int signs_seen[128] = {0};
    for (int i = 0; i < 900; i++) {
        malpan_position *position = seeded_board(i, &random);
        malpan_options options = default_options;
        options.threads = 1 + i % 2;
        struct text proof = must_prove(position, &options);
        struct verdict verdict = verify_bytes(proof.data, proof.size);
        expect(!verdict.refusal, verdict.refusal ? verdict.refusal : "", position);
        expect(verdict.answer == must_solve(position), "the search's answer", position);
        for (const char *sign = strstr(proof.data, "A:"); *sign; sign++) {
            signs_seen[(int)*sign]++;
        }
        text_free(&proof);
        malpan_position_free(position);
    }
    for (const char *sign = "SPM=*cs-"; *sign; sign++) {
        assert_true(signs_seen[(int)*sign] >= 10);
    }
}

static void every_other_answer_and_every_cut_is_refused(void **state)
{
    (void)state;
    struct random random = {2};
    for (int i = 0; i < 60; i++) {
        malpan_position *position = holed_board(&platforms_game, 2 + i % 4, 10, &random);
        struct text proof = must_prove(position, &default_options);
        const char *claim = strstr(proof.data, "answer");
        int64_t answer = must_solve(position);
        for (int other = 0; other < 28; other++) {
            struct text changed = {0};
            text_add_bytes(&changed, proof.data, (size_t)(claim - proof.data));
            text_format(&changed, "answer %d%s", other, strchr(claim, '\n'));
            assert_int_equal(!verify_bytes(changed.data, changed.size).refusal, other == answer);
            text_free(&changed);
        }
        for (size_t size = 1; size < proof.size - 1; size++) {
            assert_non_null(verify_bytes(proof.data, size).refusal);
        }
        text_free(&proof);
        malpan_position_free(position);
    }
}

/* Each line ends a branch. */
static void a_missing_branch_is_refused(void **state)
{
    (void)state;
    malpan_position *position = full_board(&platforms_game, 7, 7);
    struct text proof = must_prove(position, &default_options);
    int lines = 0;
    for (const char *line = strstr(proof.data, "A:"); *line; line = strchr(line, '\n') + 1) {
        struct text changed = {0};
        text_add_bytes(&changed, proof.data, (size_t)(line - proof.data));
        text_add(&changed, strchr(line, '\n'));
        assert_true(*line == '\n' || verify_bytes(changed.data, changed.size).refusal);
        text_free(&changed);
        lines++;
    }
    assert_true(lines > 50);
    text_free(&proof);
    malpan_position_free(position);
}

static int true_answer(const struct verdict *verdict)
{
    malpan_position *position = full_board(&platforms_game, verdict->rows, verdict->columns);
    for (int i = 0; i < verdict->rows * verdict->columns; i++) {
        position->ground[i] = verdict->tiles[i] ? GROUND_TILE : GROUND_NONE;
    }
    position->pieces[PLAYER_A].at = cell_at(verdict->a.row, verdict->a.column);
    position->pieces[PLAYER_B].at = cell_at(verdict->b.row, verdict->b.column);
    int answer = reference_length(position);
    malpan_position_free(position);
    return answer;
}

/* Some changes leave a true proof, perhaps of another position. */
static void no_altered_certificate_proves_a_falsehood(void **state)
{
    (void)state;
    struct random random = {3};
    int accepted = 0;
    for (int i = 0; i < 300; i++) {
        malpan_position *position = holed_board(&platforms_game, 3 + i % 2, 15, &random);
        struct text proof = must_prove(position, &default_options);
        for (int round = 0; round < 400; round++) {
            char *changed = strdup(proof.data);
            assert_non_null(changed);
            for (int changes = 0; changes <= round % 3; changes++) {
                char *at = &changed[random_between(&random, 28, (int)proof.size - 5)];
                const char *like = *at >= '0' && *at <= '9' ? "0101234567" : "ULRDSPM*-c";
                *at = like[random_between(&random, 0, 9)];
            }
            struct verdict verdict = verify_bytes(changed, proof.size);
            if (!verdict.refusal && strcmp(changed, proof.data) != 0) {
                assert_int_equal(verdict.answer, true_answer(&verdict));
                accepted++;
            }
            free(changed);
        }
        text_free(&proof);
        malpan_position_free(position);
    }
    assert_true(accepted > 100);
}

static int brute_walk(struct board *board, int cell)
{
    int longest = 0;
    for (int way = 0; way < WAYS; way++) {
        if (board->free[cell + steps[way]]) {
            board->free[cell + steps[way]] = false;
            longest = most(longest, 1 + brute_walk(board, cell + steps[way]));
            board->free[cell + steps[way]] = true;
        }
    }
    return longest;
}

static struct board random_region(int number, struct random *random)
{
    struct board board = {.mover = (1 + number % 5) * WIDTH + 1 + number / 5 % 5};
    for (int cell = 0; cell < 25; cell++) {
        board.free[(cell / 5 + 1) * WIDTH + cell % 5 + 1] = random_chance(random, 75);
    }
    board.free[board.mover] = false;
    return board;
}

static void the_counts_hold_whichever_tiles_are_marked(void **state)
{
    (void)state;
    struct random random = {4};
    int exact = 0;
    for (int i = 0; i < 3000; i++) {
        struct board board = random_region(i, &random);
        int longest = brute_walk(&board, board.mover);
        assert_true(count_by_cuts(&board) >= longest);
        for (int round = 0; round < 20; round++) {
            bool marked[CELLS] = {false};
            for (int cell = 0; cell < 6 * WIDTH; cell++) {
                marked[cell] = random_chance(&random, 5 * (round + 1));
            }
            /* The longest walk without its last step is the longest of the other kind. */
            struct limits limits = count_by_shortages(&board, marked);
            assert_true(limits.odd >= longest - (longest % 2 == 0));
            assert_true(limits.even >= longest - longest % 2);
            exact += most(limits.odd, limits.even) == longest;
        }
    }
    assert_true(exact > 3000);
}

static void dead_ends_of_one_colour_serve_only_walks_of_one_kind(void **state)
{
    (void)state;
    struct random random = {5};
    int shortened = 0;
    for (int i = 0; i < 3000; i++) {
        struct board board = random_region(i, &random);
        int longest = brute_walk(&board, board.mover);
        bool odd = i / 25 % 2;
        int dropped = drop_dead_ends(&board, odd);
        int left = brute_walk(&board, board.mover);
        assert_true(left == longest || (dropped > 0 && longest % 2 == odd && left == longest - 1));
        shortened += left < longest;
    }
    assert_true(shortened > 100);
}

static bool stop_when_proved(const malpan_result *so_far, void *user)
{
    (void)user;
    return !so_far->proved;
}

static void an_unfinished_certificate_is_never_called_whole(void **state)
{
    (void)state;
    malpan_position *position = full_board(&platforms_game, 9, 9);
    malpan_options limits[] = {default_options, default_options};
    limits[0].progress = stop_when_proved;
    limits[1].memory = 60000;
    for (int i = 0; i < 2; i++) {
        struct text proof = {0};
        malpan_result result;
        assert_int_equal(duel_prove(position, &limits[i], &result, &proof),
                         i ? MALPAN_NO_MEMORY : MALPAN_CANCELLED);
        assert_int_equal(result.answer, 77);
        text_free(&proof);
    }
    malpan_position_free(position);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(true_certificates_are_accepted),
        cmocka_unit_test(every_other_answer_and_every_cut_is_refused),
        cmocka_unit_test(a_missing_branch_is_refused),
        cmocka_unit_test(no_altered_certificate_proves_a_falsehood),
        cmocka_unit_test(the_counts_hold_whichever_tiles_are_marked),
        cmocka_unit_test(dead_ends_of_one_colour_serve_only_walks_of_one_kind),
        cmocka_unit_test(an_unfinished_certificate_is_never_called_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
