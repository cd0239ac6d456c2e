/*
 * A program written for version 0.1.0, linked with today's shared library. It declares that
 * version's interface again, so a declaration that has changed does not compile, and it calls every
 * function. Every struct is opaque, so there is no layout to hold.
 */
#include <malpan.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(readability-redundant-declaration) */
typedef struct malpan_game malpan_game;
typedef struct malpan_position malpan_position;
typedef struct malpan_error malpan_error;
typedef struct malpan_options malpan_options;
typedef struct malpan_result malpan_result;
typedef struct malpan_move malpan_move;
const char *malpan_version(void);
const char *malpan_status_text(malpan_status status);
const malpan_game *malpan_game_find(const char *name);
const char *malpan_game_name(const malpan_game *game);
malpan_status malpan_read(const malpan_game *game, const char *bytes, size_t size,
                          malpan_position **position, malpan_error **error);
malpan_status malpan_write(const malpan_position *position, char **text);
void malpan_position_free(malpan_position *position);
const char *malpan_error_message(const malpan_error *error);
int64_t malpan_error_line(const malpan_error *error);
int64_t malpan_error_column(const malpan_error *error);
void malpan_error_free(malpan_error *error);
typedef bool (*malpan_progress)(const malpan_result *so_far, void *user);
malpan_status malpan_options_new(malpan_options **options);
void malpan_options_free(malpan_options *options);
malpan_status malpan_options_set_max_turns(malpan_options *options, int64_t turns);
malpan_status malpan_options_set_threads(malpan_options *options, int threads);
malpan_status malpan_options_set_memory(malpan_options *options, size_t megabytes);
malpan_status malpan_options_set_time_limit(malpan_options *options, double seconds);
malpan_status malpan_options_set_progress(malpan_options *options, malpan_progress progress,
                                          void *user);
malpan_status malpan_solve(const malpan_position *position, const malpan_options *options,
                           malpan_result **result);
void malpan_result_free(malpan_result *result);
bool malpan_result_answer(const malpan_result *result, int64_t *answer);
char malpan_result_winner(const malpan_result *result);
void malpan_result_bounds(const malpan_result *result, int64_t *least, int64_t *most);
bool malpan_result_cycle(const malpan_result *result, int64_t *start, int64_t *length);
uint64_t malpan_result_positions(const malpan_result *result);
double malpan_result_seconds(const malpan_result *result);
typedef bool (*malpan_move_visitor)(const malpan_move *move, void *user);
malpan_status malpan_replay(const malpan_position *position, const malpan_options *options,
                            malpan_move_visitor visit, void *user, malpan_result **result);
int64_t malpan_move_turn(const malpan_move *move);
int malpan_move_piece(const malpan_move *move);
void malpan_move_from(const malpan_move *move, int *row, int *column);
void malpan_move_to(const malpan_move *move, int *row, int *column);
/* NOLINTEND(readability-redundant-declaration) */

_Static_assert(MALPAN_OK == 0 && MALPAN_BAD_INPUT == 1 && MALPAN_BAD_ARGUMENT == 2 &&
                   MALPAN_NO_MEMORY == 3 && MALPAN_TIME_LIMIT == 4 && MALPAN_CANCELLED == 5,
               "the statuses keep their numbers");
_Static_assert(sizeof(malpan_status) == sizeof(int), "a status keeps its size");
_Static_assert(MALPAN_NO_TURN_LIMIT == INT64_MAX, "no limit keeps its number");

#define REQUIRE(condition) require(condition, #condition)
static void require(bool holds, const char *condition)
{
    if (!holds) {
        fprintf(stderr, "no longer true: %s\n", condition);
        exit(1);
    }
}

static malpan_position *read_input(const char *game, const char *input)
{
    malpan_position *position;
    REQUIRE(malpan_read(malpan_game_find(game), input, strlen(input), &position, NULL) ==
            MALPAN_OK);
    return position;
}

static void read_and_write(void)
{
    REQUIRE(*malpan_version() && *malpan_status_text(MALPAN_TIME_LIMIT));
    REQUIRE(strcmp(malpan_game_name(malpan_game_find("92345")), "platforms") == 0);
    malpan_position *position = read_input("landgrab", "A.\n#B");
    char *text;
    REQUIRE(malpan_write(position, &text) == MALPAN_OK);
    REQUIRE(strcmp(text, "[[1,1],[0,1]], [0,0], [1,1]\n") == 0);
    free(text);
    malpan_position_free(position);

    malpan_error *error;
    REQUIRE(malpan_read(malpan_game_find("17780"), "\n4 x", 4, &position, &error) ==
            MALPAN_BAD_INPUT);
    REQUIRE(!position && *malpan_error_message(error));
    REQUIRE(malpan_error_line(error) == 2 && malpan_error_column(error) == 3);
    malpan_error_free(error);
}

static bool cancel(const malpan_result *so_far, void *user)
{
    return so_far == user;
}

static void solve(void)
{
    malpan_options *options;
    REQUIRE(malpan_options_new(&options) == MALPAN_OK);
    REQUIRE(malpan_options_set_max_turns(options, MALPAN_NO_TURN_LIMIT) == MALPAN_OK);
    REQUIRE(malpan_options_set_threads(options, 0) == MALPAN_OK);
    REQUIRE(malpan_options_set_threads(options, 257) == MALPAN_BAD_ARGUMENT);
    REQUIRE(malpan_options_set_memory(options, 8) == MALPAN_OK);
    REQUIRE(malpan_options_set_time_limit(options, 600) == MALPAN_OK);

    malpan_position *position = read_input("newgame2", "3 1 0 0 0 0 0 0 0 0 0 1 1 1");
    malpan_result *result;
    int64_t one, other;
    REQUIRE(malpan_solve(position, options, &result) == MALPAN_OK);
    REQUIRE(malpan_result_answer(result, &one) && one == -1 && !malpan_result_winner(result));
    REQUIRE(malpan_result_cycle(result, &one, &other) && one == 1 && other == 4);
    malpan_result_free(result);
    malpan_position_free(position);

    position = read_input("platforms", "A...........\n............\n............\n............\n"
                                       "............\n............\n............\n............\n"
                                       "............\n............\n........B...\n............\n");
    REQUIRE(malpan_options_set_progress(options, cancel, NULL) == MALPAN_OK);
    REQUIRE(malpan_solve(position, options, &result) == MALPAN_CANCELLED);
    malpan_result_bounds(result, &one, &other);
    REQUIRE(one < other && !malpan_result_answer(result, &one));
    REQUIRE(malpan_result_positions(result) > 0 && malpan_result_seconds(result) > 0);
    malpan_result_free(result);
    malpan_position_free(position);
    malpan_options_free(options);
}

enum { ROOM = 100 };

static bool describe(const malpan_move *move, void *user)
{
    int from[2], to[2];
    malpan_move_from(move, &from[0], &from[1]);
    malpan_move_to(move, &to[0], &to[1]);
    size_t used = strlen(user);
    snprintf((char *)user + used, ROOM - used, "%d:%d %d%d-%d%d ", (int)malpan_move_turn(move),
             malpan_move_piece(move), from[0], from[1], to[0], to[1]);
    return true;
}

static void replay(void)
{
    char moves[ROOM] = "";
    malpan_position *position = read_input("platforms", "A.B");
    malpan_result *result;
    REQUIRE(malpan_replay(position, NULL, describe, moves, &result) == MALPAN_OK);
    REQUIRE(strcmp(moves, "1:1 00-01 2:2 02-01 ") == 0 && malpan_result_winner(result) == 'B');
    malpan_result_free(result);
    malpan_position_free(position);
}

int main(void)
{
    read_and_write();
    solve();
    replay();
    return 0;
}
