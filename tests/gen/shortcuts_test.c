/*
 * A program may give up and answer -1 once a game "cannot end any more". For each such shortcut the
 * designed suite has a game in which it applies, and which ends all the same. bench/mutants tries
 * the shortcuts on real programs.
 */
#include <string.h>

#include "games/games.h"
#include "games/newgame/rules.h"
#include "support/unit.h"
#include "teaching/design.h"

enum { MOST = NEWGAME_CONTEST_MAX_PIECES };

/* A game that ends, as it stands after each turn before its last. Turn 0 is the start. */
struct trace {
    int side, count, turns, last_mover;
    struct piece after[CONTEST_MAX_TURNS][MOST];
    bool met[CONTEST_MAX_TURNS + 1];
};

static bool trace_move(const malpan_move *move, const malpan_position *after, void *user)
{
    struct trace *trace = user;
    trace->met[move->turn] |= (move->facts & NEWGAME_ONTO_STACK) != 0;
    trace->last_mover = move->piece + 1;
    if (move->turn < trace->turns) {
        memcpy(trace->after[move->turn], after->pieces,
               (size_t)trace->count * sizeof(struct piece));
    }
    return true;
}

static void record(struct trace *trace, const struct game_case *test)
{
    const malpan_position *start = test->position;
    memset(trace, 0, sizeof *trace);
    trace->side = start->rows;
    trace->count = start->piece_count;
    trace->turns = (int)test->expected;
    memcpy(trace->after[0], start->pieces, (size_t)trace->count * sizeof(struct piece));
    malpan_result result;
    assert_int_equal(start->game->play(start, &default_options, &result, trace_move, trace),
                     MALPAN_OK);
}

/* What a program compares besides the pieces' cells. */
enum { CELLS_ONLY = 0, DIRECTIONS = 1, LEVELS = 2, NOT_THE_FIRST = 4, NOT_THE_LAST = 8 };

static bool look_alike(const struct trace *trace, int turn, int other_turn, int parts)
{
    for (int i = parts & NOT_THE_FIRST ? 1 : 0; i < trace->count - !!(parts & NOT_THE_LAST); i++) {
        struct piece one = trace->after[turn][i];
        struct piece other = trace->after[other_turn][i];
        if (!same_cell(one.at, other.at) || (parts & LEVELS && one.level != other.level) ||
            (parts & DIRECTIONS && one.direction != other.direction)) {
            return false;
        }
    }
    return true;
}

/* ---- The shortcuts: does the program give up after this turn? ---- */

static bool is_as_at_first(const struct trace *trace, int turn, int parts)
{
    return look_alike(trace, turn, 0, parts);
}

static bool is_as_a_turn_ago(const struct trace *trace, int turn, int parts)
{
    return look_alike(trace, turn, turn - 1, parts);
}

static bool is_as_ever_before(const struct trace *trace, int turn, int parts)
{
    for (int earlier = 0; earlier < turn; earlier++) {
        if (look_alike(trace, turn, earlier, parts)) {
            return true;
        }
    }
    return false;
}

static bool no_meeting_for(const struct trace *trace, int turn, int turns)
{
    return turn >= turns && !memchr(&trace->met[turn - turns + 1], true, (size_t)turns);
}

static bool no_meeting_by(const struct trace *trace, int turn, int turns)
{
    return turn == turns && no_meeting_for(trace, turn, turns);
}

static bool no_stack_of_three_by(const struct trace *trace, int turn, int turns)
{
    bool none = turn == turns;
    for (int i = 0; none && i < (turn + 1) * MOST; i++) {
        none = trace->after[i / MOST][i % MOST].level < 2;
    }
    return none;
}

static bool smallest_game_lasts(const struct trace *trace, int turn, int turns)
{
    return trace->side == 4 && trace->count == 4 && turn == turns;
}

static bool misses_turn_1000_of(const struct trace *trace, int turn, int piece)
{
    return turn == CONTEST_MAX_TURNS - 1 && trace->last_mover == piece;
}

static bool misses_turn_1000_of_last(const struct trace *trace, int turn, int count)
{
    return trace->count == count && misses_turn_1000_of(trace, turn, count);
}

#define SHORTCUT(function) #function, function

static const struct shortcut {
    const char *name;
    bool (*gives_up)(const struct trace *trace, int turn, int number);
    int numbers[2]; /* for newgame1 and for newgame2 */
} shortcuts[] = {
    {SHORTCUT(is_as_at_first), {CELLS_ONLY, CELLS_ONLY}},
    {SHORTCUT(is_as_a_turn_ago), {DIRECTIONS, DIRECTIONS}},
    {SHORTCUT(is_as_ever_before), {DIRECTIONS, DIRECTIONS}},
    {SHORTCUT(is_as_ever_before), {LEVELS, LEVELS}},
    {SHORTCUT(is_as_ever_before),
     {DIRECTIONS | LEVELS | NOT_THE_FIRST, DIRECTIONS | LEVELS | NOT_THE_FIRST}},
    {SHORTCUT(is_as_ever_before),
     {DIRECTIONS | LEVELS | NOT_THE_LAST, DIRECTIONS | LEVELS | NOT_THE_LAST}},
    {SHORTCUT(no_meeting_for), {998, 221}},
    {SHORTCUT(no_meeting_by), {219, 219}},
    {SHORTCUT(no_stack_of_three_by), {999, 999}},
    {SHORTCUT(smallest_game_lasts), {246, 997}},
    {SHORTCUT(misses_turn_1000_of), {1, 1}},
    {SHORTCUT(misses_turn_1000_of), {2, 2}},
    {SHORTCUT(misses_turn_1000_of), {3, 3}},
    {SHORTCUT(misses_turn_1000_of), {4, 4}},
    {SHORTCUT(misses_turn_1000_of), {5, 5}},
    {SHORTCUT(misses_turn_1000_of), {6, 6}},
    {SHORTCUT(misses_turn_1000_of), {7, 7}},
    {SHORTCUT(misses_turn_1000_of), {8, 8}},
    {SHORTCUT(misses_turn_1000_of), {9, 9}},
    {SHORTCUT(misses_turn_1000_of_last), {4, 4}},
    {SHORTCUT(misses_turn_1000_of_last), {10, 10}},
};

static void expect_every_shortcut_caught(const char *game, int column)
{
    static struct trace trace;
    bool caught[COUNT_OF(shortcuts)] = {false};
    struct suite suite = {0};
    assert_int_equal(design_suite(&suite, malpan_game_find(game)), MALPAN_OK);
    for (const struct game_case *test = suite.cases; test < suite.cases + suite.count; test++) {
        if (test->expected == -1) {
            continue;
        }
        record(&trace, test);
        for (size_t i = 0; i < COUNT_OF(shortcuts); i++) {
            for (int turn = 1; turn < trace.turns && !caught[i]; turn++) {
                caught[i] = shortcuts[i].gives_up(&trace, turn, shortcuts[i].numbers[column]);
            }
        }
    }
    suite_free(&suite);
    for (size_t i = 0; i < COUNT_OF(shortcuts); i++) {
        if (!caught[i]) {
            fail_msg("%s passes %s %d", game, shortcuts[i].name, shortcuts[i].numbers[column]);
        }
    }
}

static void giving_up_early_is_caught(void **state)
{
    (void)state;
    expect_every_shortcut_caught("newgame1", 0);
    expect_every_shortcut_caught("newgame2", 1);
}

/* A move uses up a tile. The last mover is left with one, and in landgrab so is the opponent. */
static void a_limit_on_depth_is_caught(void **state)
{
    (void)state;
    static const struct {
        const char *game;
        int64_t length;
    } longest[] = {{"platforms", 24}, {"platforms", 23}, {"landgrab", 23}};
    for (size_t i = 0; i < COUNT_OF(longest); i++) {
        struct suite suite = {0};
        assert_int_equal(design_suite(&suite, malpan_game_find(longest[i].game)), MALPAN_OK);
        bool found = false;
        for (size_t k = 0; k < suite.count; k++) {
            found |= suite.cases[k].expected == longest[i].length;
        }
        suite_free(&suite);
        assert_true(found);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(giving_up_early_is_caught),
        cmocka_unit_test(a_limit_on_depth_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
