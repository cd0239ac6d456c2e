/* Bad input is refused at the place of the fault, with its cause. */
#include "support/unit.h"

#include <string.h>

#include "core/scanner.h"

struct bad_input {
    const char *game, *input;
    int line, column;
    const char *cause;
};

static const struct bad_input cases[] = {
    {"newgame2", "", 1, 1, "the input ends here"},
    {"newgame2", "four 4\n", 1, 1, "found 'four'"},
    {"newgame2", "1001 4\n", 1, 1, "limit of 1000"},
    {"newgame2", "4 10001\n", 1, 3, "limit of 10000"},
    {"newgame2", "4 99999999999999999999\n", 1, 3, "limit of 10000"},
    {"newgame2", "0 1\n", 1, 1, "the board's size"},
    {"newgame2", "2 1 7\n0 0\n0 0\n1 1 1\n", 1, 5, "the first line to end"},
    {"newgame2", "2 1\n0\n0 0\n1 1 1\n", 2, 2, "colour 2 of 2 in row 1"},
    {"newgame2", "2 1\n0 0 0\n0\n1 1 1\n", 2, 5, "row 1 to end after 2"},
    {"newgame2", "2 1\n0 0\n0 3\n1 1 1\n", 3, 3, "found '3'"},
    {"newgame2", "2 1\n0 0\n0 1.0\n1 1 1\n", 3, 3, "found '1.0'"},
    {"newgame2", "2 1\r\n0 0\r\n0\u3000한\r\n", 3, 3, "found '한'"},
    {"newgame2", "2 1\n0 0\n0 0\n3 1 1\n", 4, 1, "the row of piece 1"},
    {"newgame2", "2 1\n0 0\n0 0\n1 0 1\n", 4, 3, "the column of piece 1"},
    {"newgame2", "2 1\n0 0\n0 0\n1 1 -1\n", 4, 5, "the direction of piece 1"},
    {"newgame2", "2 2\n0 0\n0 0\n1 1 1\n", 5, 1, "the row of piece 2"},
    {"newgame2", "2 2\r\n0 0 \r\n\r\n\r\n", 3, 1, "in row 2"},
    {"newgame2", "2 2\n0 0\n0 0\n1 1 1", 4, 6, "the row of piece 2"},
    {"newgame2", "2 2\n0 0\n0 0\n1 1\n", 4, 4, "the direction of piece 1"},
    {"newgame2", "2 2\n0 0\n0 0\n1 1 1\n1 1 2\n", 5, 1, "same cell as piece 1"},
    {"newgame2", "2 1\n0 0\n0 0\n1 1 1 1\n", 4, 7, "piece 1 to end"},
    {"newgame2", "2 1\n0 0\n0 0\n1 1 1\n5\n", 5, 1, "left over"},
    {"newgame2", "2 1\n0 0\n0 0\n1 1 1\n예제 출력\n5\n6\n", 7, 1, "left over"},
    {"newgame2", "2 1\n0 \033[2J\n", 2, 3, "found '␛'"},
    {"newgame2", "2 1\n0 0\u3164\n", 2, 3, "found '0<U+3164>'"},
    {"newgame2", "2 1\n0 \xc7\xd1\n", 2, 3, "found '한'"},
    {"newgame2",
     "2 1\n0 \xff"
     "1\n",
     2, 3, "found '\ufffd1'"},
    {"platforms", "\n \n", 1, 1, "a board"},
    {"platforms", "[], [0,0], [0,0]", 1, 2, "a row of the board"},
    {"platforms", "# x .\nA . B", 1, 3, "a cell of the picture"},
    {"platforms", "#xxx\nA..B", 1, 2, "a cell of the picture"},
    {"platforms", "[[]], [0,0], [0,0]", 1, 3, "1 for a tile"},
    {"platforms", "[[1,2]], [0,0], [0,0]", 1, 5, "found '2'"},
    {"platforms", "[[1,1],[1]], [0,0], [0,0]", 1, 10, "this row is short"},
    {"platforms", "[[1],[1,1]], [0,0], [0,0]", 1, 9, "to end at length 1"},
    {"platforms", "[[1,1}], [0,0], [0,0]", 1, 6, "closing ']'"},
    {"platforms", "[[1,,1]], [0,0], [0,0]", 1, 5, "found ','"},
    {"platforms", "[[1,1]], [0,0]", 1, 15, "the start of B"},
    {"platforms", "[[1,1]], [0,0]\n", 1, 15, "the start of B"},
    {"platforms", "1 2\n1 1\n0 0\n", 4, 1, "B"},
    {"platforms", "[[1,1]], [0], [0,1]", 1, 12, "the column where A starts"},
    {"platforms", "[[1,1]], [0,0,0], [0,1]", 1, 15, "closing ']'"},
    {"platforms", "[[1,1]], [0,2], [0,1]", 1, 10, "A starts off the board"},
    {"platforms", "[[1,1]], [0,0], [-1,1]", 1, 17, "B starts off the board"},
    {"platforms", "[[1,0]], [0,0], [0,1]", 1, 17, "B must start on a tile"},
    {"platforms", "[[1,1]], [0,0], [0,1], 1", 1, 24, "the line to end"},
    {"platforms", "[[1,1]] [0,0] [0,1] 1 2", 1, 23, "the line to end"},
    {"platforms", "[[1,1]] [0,0] [0,1]\n1", 2, 1, "left over"},
    {"platforms", "[[1,1]] [0,0] [0,1] 99999999999", 1, 21, "the line to end"},
    {"platforms", "board bloc bloc aloc\n[[1,1]] [0,0] [0,1]", 1, 1, "found 'board'"},
    {"platforms", "board aloc bloc result\n[[1,1]] [0,0] [0,1] [0,0]", 2, 21, "the line to end"},
    {"platforms", "aloc=[0,0] aloc=[0,1]", 1, 12, "aloc is given twice"},
    {"platforms", "bloc=[0,0] [[1,1]] [0,1]", 1, 12, "the name board"},
    {"platforms", "solution([[1,1]], [0,0], [0,1]", 1, 31, "closing ')'"},
    {"platforms", "A..\n.B", 2, 3, "this row is short"},
    {"platforms", "A.o\n..B", 1, 3, "a cell of the picture"},
    {"platforms", "A.A\n..B", 1, 3, "A is in the picture twice"},
    {"platforms", "A..\n...", 1, 1, "B somewhere in the picture"},
    {"platforms", "A...............B", 1, 17, "limit of 16x16"},
    {"platforms", "A\nB\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n", 17, 1, "limit of 16x16"},
    /* Code that might mean another position than its lists show. */
    {"platforms", "[[1,1]], reversed([0,1]), [0,0]", 1, 10, "the start of A"},
    {"platforms", "{{1},{1}}, vector<int>(1,0), {0,0}", 1, 12, "the start of A"},
    {"platforms", "int board[1][2]{{1,1}}; int b[]{0,1}; int a[]{0,0};", 1, 25, "the start of A"},
    {"platforms", "board{{1,1}}; vector<int> b{0,1}; vector<int> a{0,0};", 1, 15, "the start of A"},
    {"platforms", "board bloc aloc bloc\n[[1,1]] [0,0] [0,1]", 1, 1, "found 'board'"},
    {"platforms", "old_board=[[1,1]] aloc=[0,0] bloc=[0,1]", 1, 1, "found 'old_board'"},
    {"platforms", "board=[[1,1]]; board[0][1]=0; aloc=[0,0]", 1, 16, "board is given twice"},
    {"platforms", "board=[[1,1]] aloc=[0,0] bloc=[0,1]\nsolution(board, bloc, aloc)", 2, 1,
     "left over"},
    {"platforms", "board, bloc, aloc = [[1,1]], [0,0], [0,1]", 1, 1, "found 'board'"},
    {"platforms", "f(solution([[1]],[0,0],[0,0]), solution([[1]],[0,0],[0,0]))", 1, 32,
     "the line to end"},
    {"platforms", "print(solution([[1]],[0,0],[0,0])", 1, 34, "closing ')'"},
    {"platforms", "// solution([[1]],[0,0],[0,0])", 1, 31, "a board"},
    {"platforms", "[[1,1]] [0,0] [0,1] * 0; solution(board, aloc, bloc)", 1, 21, "the line to end"},
    {"platforms", "[[1,1]] [0,0] [0,1]\naloc = bloc; solution(board, aloc, bloc)", 2, 1,
     "left over"},
    /* Grids, and printed boards. */
    {"platforms", "1 1\n1 1\n0 0\n1 1", 1, 1, "a first line with its rows and columns"},
    {"platforms", "3 2\n1 1 1\n1 1 1\n0 0\n1 1", 2, 5, "should have length 2"},
    {"platforms", "2 2\n1 1\n1 1\n1 1\n0 0\n1 1", 6, 1, "left over"},
    {"platforms", "2 2\n1 1\n1 1\n1 1\n2 2", 5, 1, "B starts off the board"},
    {"platforms", "1 2\n1 1\n0\n0 0 1", 3, 2, "the column where A starts"},
    {"platforms", "1 17\n1", 1, 1, "limit of 16x16"},
    {"platforms", "0 1 2\n0 AB .", 2, 7, "should have length 3"},
    {"platforms", "0 1\n0 A .\n2 . B", 3, 1, "expected row 1"},
    {"platforms", "0 1\n0 (B) [A]", 2, 3, "the game is over"},
    {"platforms", "title\nA.B", 1, 1, "found 'title'"},
    {"newgame2", "1 2\n1 . 1>2< .\n2 . .", 2, 5, "this is a stack"},
    {"newgame2", "1 2\n1 . 1> . 1<\n2 . .", 2, 10, "a number of its own"},
    {"newgame2", "1 2\n1 . 1> . 3<\n2 . .", 2, 10, "from 1 to 2"},
    {"newgame2", "1 2\n1 . 1> .", 2, 9, "expected row 2"},
    {"newgame2", "1 2\n1 . .\n2 . .", 1, 4, "needs a piece"},
    {"landgrab", "[[1,1]], [0,0], [0,0]", 1, 17, "different tiles"},
    {"landgrab", ".*", 1, 2, "different tiles"},
};

static void assert_refused(struct bad_input bad)
{
    malpan_position *position;
    malpan_error *error;
    assert_int_equal(
        malpan_read(malpan_game_find(bad.game), bad.input, strlen(bad.input), &position, &error),
        MALPAN_BAD_INPUT);
    assert_null(position);
    assert_has(malpan_error_message(error), bad.cause);
    if (malpan_error_line(error) != bad.line || malpan_error_column(error) != bad.column) {
        fail_msg("%lld:%lld should be %d:%d in:\n%.200s", (long long)malpan_error_line(error),
                 (long long)malpan_error_column(error), bad.line, bad.column, bad.input);
    }
    malpan_error_free(error);
}

static void each_fault_has_its_place_and_cause(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(cases[i]);
    }
}

static void the_limit_on_size_is_exact(void **state)
{
    (void)state;
    enum { LIMIT = INPUT_MAX_MIB << 20 };
    struct text input = {0};
    text_add(&input, "[[1]], [0,0], [0,0]");
    text_repeat(&input, " ", LIMIT - (int)input.size);
    malpan_position_free(must_read("platforms", input.data));
    text_add(&input, " ");
    assert_refused((struct bad_input){"platforms", input.data, 1, LIMIT + 1, "limit of 16 MiB"});
    text_free(&input);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_has_its_place_and_cause),
        cmocka_unit_test(the_limit_on_size_is_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
