/* Fails each allocation of the library in turn. Every call must then report it or do without,
 * and under AddressSanitizer nothing may leak. */
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>

/* The linker sends the library's calls here. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);

static int allocations_left = -1;
static bool failure_lasts;
static bool has_failed;

static bool fails(void)
{
    bool now = allocations_left-- == 0 || (has_failed && failure_lasts);
    has_failed |= now;
    return now;
}

void *__wrap_malloc(size_t size)
{
    return fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size)
{
    return fails() ? NULL : __real_realloc(block, size);
}

static bool count_move(const malpan_move *move, void *moves)
{
    (void)move;
    ++*(int64_t *)moves;
    return true;
}

struct findings {
    int64_t answer, moves, error_column, written, choices;
};

static malpan_status play_a_move(const malpan_position *position, struct findings *found)
{
    malpan_position *copy;
    malpan_analysis *analysis = NULL;
    malpan_cell moves[MALPAN_MAX_MOVES];
    int count = 0;
    char *faults = NULL;
    malpan_status status = malpan_position_copy(position, &copy);
    status = status ? status : malpan_validate(copy, &(bool){false}, &faults);
    status = status ? status : malpan_legal_moves(copy, moves, &count);
    status = status ? status : malpan_make_move(copy, moves[0]);
    if (status == MALPAN_OK && position->game->two_player) {
        status = malpan_analyze(copy, NULL, &analysis);
    }
    found->choices = count + (analysis ? malpan_analysis_count(analysis) : 0);
    malpan_analysis_free(analysis);
    malpan_text_free(faults);
    malpan_position_free(copy);
    return status;
}

static malpan_status use_library(const char *game, const char *input, struct findings *found)
{
    malpan_options *options = NULL;
    malpan_position *position = NULL;
    malpan_error *error = NULL;
    malpan_result *result = NULL;
    char *text = NULL;
    *found = (struct findings){0};
    malpan_status status = malpan_options_new(&options);
    malpan_options_set_max_turns(options, MALPAN_NO_TURN_LIMIT);
    if (status == MALPAN_OK) {
        status = malpan_read(malpan_game_find(game), input, strlen(input), &position, &error);
        found->error_column = error ? malpan_error_column(error) : 0;
    }
    if (status == MALPAN_OK && (status = malpan_write(position, &text)) == MALPAN_OK) {
        found->written = (int64_t)strlen(text);
    }
    if (status == MALPAN_OK && (status = malpan_solve(position, options, &result)) == MALPAN_OK) {
        malpan_result_answer(result, &found->answer);
        status = malpan_replay(position, options, count_move, &found->moves, NULL);
    }
    status = status ? status : play_a_move(position, found);
    free(text);
    malpan_result_free(result);
    malpan_error_free(error);
    malpan_position_free(position);
    malpan_options_free(options);
    return status;
}

static void a_failed_allocation_is_reported_or_harmless(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"newgame2", "2 4\n0 1\n0 0\n1 1 1\n1 2 4\n2 2 2\n2 1 3\n"},
        {"newgame1", "2 1\n0 0\n0 0\n1 1 1\n"},
        {"newgame1", "2 1\n0 0\n0 x\n"},
        {"platforms", "A......\n.......\n...#...\n.......\n.......\n.....B.\n"},
        {"landgrab", "A...\n....\n...B\n"},
        {"landgrab", "[[1,1]], [0,0], [0,0]"},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        const char *const *test = cases[i / 2];
        struct findings expected;
        allocations_left = -1;
        has_failed = false;
        failure_lasts = i % 2;
        malpan_status usual = use_library(test[0], test[1], &expected);
        int reported = 0;
        for (int allowed = 0; allowed == 0 || has_failed; allowed++) {
            struct findings found;
            allocations_left = allowed;
            has_failed = false;
            malpan_status status = use_library(test[0], test[1], &found);
            reported += status == MALPAN_NO_MEMORY;
            if (!has_failed || status != MALPAN_NO_MEMORY) {
                assert_int_equal(status, usual);
                assert_memory_equal(&found, &expected, sizeof found);
            }
        }
        assert_true(reported >= 3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_allocation_is_reported_or_harmless)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
