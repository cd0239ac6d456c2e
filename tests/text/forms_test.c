/* Input as people bring it reads the same as a clean file, however its bytes arrive. */
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>

#include "core/generator.h"
#include "core/reading.h"
#include "games/games.h"
#include "view/board.h"

#define LISTS "[[1,1,1],[1,0,1]], [0,0], [1,2]"
#define GRID "2 2\n0 1\n2 0\n1 1 1\n2 2 3"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): forms are put together from parts */
static const char *const duel_forms[] = {
    LISTS,
    "[[1,1,1],[1,0,1]]\t[0,0]\t[1,2]\t3\n",
    "[[1,1,1],[1,0,1]]\n[0,0]\n[1,2]\n",
    "[\n  [1, 1, 1],\n  [1, 0, 1],\n],\n[0, 0],\n[1, 2]",
    "| [[1,1,1],[1,0,1]] | [0,0] | [1,2] | 3 |",
    "| board | aloc | bloc | result |\n|---|---|---|---|\n| `[[1,1,1],[1,0,1]]` | `[0,0]` | `[1,2]` | 3 |",
    "board\taloc\tbloc\tresult\n[[1,1,1],[1,0,1]]\t[0,0]\t[1,2]\t3",
    "board,aloc,bloc,result\n\"[[1,1,1],[1,0,1]]\",\"[0,0]\",\"[1,2]\",3",
    "\"board\";\"aloc\";\"bloc\"\n\"[[1,1,1],[1,0,1]]\";\"[0,0]\";\"[1,2]\";\"3\"",
    "입력값 〉 [[1, 1, 1], [1, 0, 1]], [0, 0], [1, 2]",
    "테스트 1\n입력값 〉\t" LISTS "\n기댓값 〉\t3\n실행 결과 〉\t테스트를 통과하였습니다.\n"
    "출력 〉\thello\n테스트 결과 (~˘▾˘)~\n1개 중 1개 성공",
    "~~~python3\n" LISTS "\n~~~",
    "solution({{1,1,1},{1,0,1}}, {0,0}, {1,2});",
    "print(solution(" LISTS "))  # 3",
    "solution(new int[][]{{1,1,1},{1,0,1}}, new int[]{0,0}, new int[]{1,2})",
    "{\"board\": [[1,1,1],[1,0,1]], \"aloc\": [0,0], \"bloc\": [1,2]}",
    "{“bloc”: [1,2], “board”: [[1,1,1],[1,0,1]], “aloc”: [0,0]}",
    "aloc = [0,0]\nbloc = [1,2]\nboard = [[1,1,1],[1,0,1]]\n",
    "solution(board=[[1,1,1],[1,0,1]], bloc=(1,2), aloc=(0,0))",
    "A..\n.#B",
    "  A . .\n\n  . # B\n\n",
    "예제 입력 1\nA..\n.#B\n예제 출력 1\n3\n",
    "Counterexample:\n" LISTS "\n\nExpected: 3\nReturned: None\n",
    "반례:\n" LISTS "\n\n정답:   3\n반환값: 1\n",
    /* Code */
    "# test 1\nprint(solution(" LISTS "))\n# 끝\n",
    "# 첫 번째\n# Second line\n" LISTS,
    "System.out.println(s.solution(new int[][]{{1,1,1},{1,0,1}}, new int[]{0,0}, new int[]{1,2}));",
    "int r = new Solution().solution(new int[][] {{1,1,1},{1,0,1}}, new int[] {0,0}, new int[] {1,2});",
    "Assertions.assertEquals(3, solution(new int[][]{new int[]{1,1,1},{1,0,1}}, {0,0}, {1,2}));",
    "cout << solution(vector<vector<int>>{{1,1,1},{1,0,1}}, {0,0}, {1,2}) << endl; // [3]",
    "assert solution(" LISTS ") == 3",
    "/* x */ solution(" LISTS ")",
    "/* [1] */ /* two\nlines */ int r = /* {3} */ s.solution(/* board */ " LISTS "); /* 3 */",
    "/* x */ board, aloc, bloc = " LISTS " /* y */ // z",
    "/* x */ (" LISTS ", 3),",
    "/* x */ {\"board\": [[1,1,1],[1,0,1]], \"aloc\": [0,0], \"bloc\": [1,2]}",
    "expect(solution(" LISTS ")).toBe(3);",
    "print(\n    solution(\n        " LISTS "\n    )\n)",
    "print(" LISTS ")",
    "println(solution(arrayOf(intArrayOf(1,1,1), intArrayOf(1,0,1)), intArrayOf(0,0), intArrayOf(1,2)))",
    "int[][] board = {{1,1,1},{1,0,1}}; int[] aloc = {0,0}; int[] bloc = {1,2};",
    "// the second\nint[] bloc2 = {1,2}; // B\nint[] aloc2 = {0,0};\nint board2[][] = {{1,1,1},{1,0,1}};\n"
    "System.out.println(s.solution(board2, aloc2, bloc2));",
    "int board[2][3] = {{1,1,1}, /* a hole */ {1,0,1}}, aloc[2] = {0,0}, bloc[] = {1,2};",
    "std::vector<std::vector<int>> board{{1,1,1},{1,0,1}};\nvector<int> bloc{1,2}, aloc{0,0};",
    "int[,] board = new int[2,3] {{1,1,1},{1,0,1}}; var aloc = new[] {0,0}; var bloc = new[] {1,2};",
    "const board = [[1,1,1],[1,0,1]], aloc = [0,0], bloc = [1,2]; solution(board, aloc, bloc)",
    "board: List[List[int]] = [\n [1,1,1],  # top\n [1,0,1],\n]\naloc = [0,0]  # A\nbloc = [1,2]  # B",
    "board := [][]int{{1,1,1},{1,0,1}}\naloc := []int{0,0}\nbloc := []int{1,2}",
    "Board = [[1,1,1],[1,0,1]]\nAloc = [0,0]\nBloc = [1,2]",
    "board, aloc, bloc = " LISTS,
    "(" LISTS ", 3),",
    "{\"board\": [[1,1,1],[1,0,1]], \"aloc\": [0,0], \"bloc\": [1,2], \"result\": 3}",
    /* Tables with more in them */
    "board\taloc\tbloc\tresult\t비고\n[[1,1,1],[1,0,1]]\t[0,0]\t[1,2]\t3\tA는 [0,1]로",
    "| # | board | aloc | bloc | note |\n|--|--|--|--|--|\n| 1 | [[1,1,1],[1,0,1]] | [0,0] | [1,2] | 7 |",
    "Week 3,,,,\n,,,,\nname,board,aloc,bloc,result\nA 1,\"[[1,1,1],[1,0,1]]\",\"[0,0]\",\"[1,2]\",3\n,,,,",
    "no\tboard\taloc\tbloc\n1\t[[1,1,1],[1,0,1]]\t[0,0]\t[1,2]",
    "board,aloc,bloc,result\n[[1,1,1],[1,0,1]],[0,0],[1,2],n/a",
    "boardalocblocresult\n[[1,1,1],[1,0,1]][0,0][1,2]3",
    /* Grids, and what malpan prints */
    "2 3\n1 1 1\n1 0 1\n0 0\n1 2",
    "2 3\n\n111\n101\n\n0 0 1 2",
    "2,3\n1,1,1\n1,0,1\n(0,0)\n(1,2)",
    "1 1 1\n1 0 1\n[0,0] [1,2]",
    "     0  1  2\n  0  A  .  .\n  1  .  # [B]",
    ". is a tile and # is none. [ ] marks the last move.\n\nMove 2: B steps to [1,2]\n"
    "0 1 2\n0 A . .\n1 . # B\n",
    "［［１，１，１］，［１，０，１］］，［０，０］，［１，２］",
    NULL,
};

static const char *const newgame_forms[] = {
    GRID,
    "\n\n2 2 \n\n0\t1\n  2   0\t\n\n1 1 1\n2 2 3\n\n\n",
    "2 2 0 1 2 0 1 1 1 2 2 3\n",
    "2\u00a02\n0\u30001\n2\u202f0\u200b\n1 1 1\n2 2 3\n",
    "예제 입력 1\n" GRID,
    "시작 상태\n     1     2\n  1  . 1>  R\n  2  B     . 2^\n",
    "예제 입력 1  복사\n" GRID "\n예제 출력 1  복사\n−1\n",
    "Counterexample:\n" GRID "\n\nExpected: -1\nGot:      18\n",
    "반례:\n" GRID "\n\n정답: -1\n출력: 18\n",
    "### Sample Input\n```\n" GRID "\n```\n### Sample Output\n```\n7\n```\n",
    "\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\n" GRID, /* the heading in CP949 */
    NULL,
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

static size_t one_byte_at_a_time(void *memory, char *bytes, size_t room)
{
    return read_memory(memory, bytes, room > 0);
}

static void assert_reads_as(const malpan_position *expected, const struct text *bytes)
{
    const byte_source sources[] = {read_memory, one_byte_at_a_time};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        struct memory memory = {bytes->data, bytes->size};
        struct scanner scanner;
        malpan_position *position;
        scanner_open(&scanner, sources[i], &memory, NULL);
        if (read_only_position(expected->game, &scanner, &position) != MALPAN_OK) {
            fail_msg("%s in:\n%s", text_string(&scanner.error.message), bytes->data);
        }
        assert_true(position_equal(position, expected));
        malpan_position_free(position);
        scanner_close(&scanner);
    }
}

/* How a file is saved: what it begins with, its line ends, and where UTF-16 puts the high byte. */
struct saving {
    const char *mark, *newline;
    enum { NOT_UTF16 = -1, HIGH_FIRST, HIGH_SECOND } high_byte;
};

static struct text saved(const char *form, struct saving saving)
{
    struct text lines = {0};
    text_add(&lines, saving.mark);
    for (const char *byte = form; *byte; byte++) {
        text_add(&lines, *byte == '\n' ? saving.newline : (const char[]){*byte, '\0'});
    }
    if (saving.high_byte == NOT_UTF16) {
        return lines;
    }
    struct text units = {0};
    for (const char *byte = lines.data; *byte;) {
        unsigned first = (unsigned char)*byte++;
        unsigned code = first < 0x80 ? first : first & (first < 0xe0 ? 0x1f : 0x0f);
        while (continues_character(*byte)) {
            code = code << 6 | (*byte++ & 0x3f);
        }
        char unit[2];
        unit[saving.high_byte] = (char)(code >> 8);
        unit[1 - saving.high_byte] = (char)code;
        text_add_bytes(&units, unit, sizeof unit);
    }
    text_free(&lines);
    return units;
}

static void assert_all_read_alike(const char *game, const char *const *forms)
{
    static const struct saving savings[] = {
        {"", "\n", NOT_UTF16},        {"", "\r\n", NOT_UTF16},
        {"", "\r", NOT_UTF16},        {"\ufeff", "\r\n", NOT_UTF16},
        {"\ufeff", "\n", HIGH_FIRST}, {"\ufeff", "\r\n", HIGH_SECOND},
    };
    malpan_position *expected = must_read(game, forms[0]);
    for (; *forms; forms++) {
        for (size_t i = 0; i < COUNT_OF(savings); i++) {
            bool legacy = continues_character(**forms);
            if (!legacy || savings[i].high_byte == NOT_UTF16) {
                struct text bytes = saved(*forms, savings[i]);
                assert_reads_as(expected, &bytes);
                text_free(&bytes);
            }
        }
    }
    malpan_position_free(expected);
}

static void every_two_player_form_reads_alike(void **state)
{
    (void)state;
    assert_all_read_alike("platforms", duel_forms);
    assert_all_read_alike("platforms", (const char *const[]){"[[1,1]] [0,1] [0,1]", ".*", NULL});
}

/* One that is misread would not equal the same position in its usual form. */
static void forms_that_look_alike_are_told_apart(void **state)
{
    (void)state;
    static const char *const pairs[][3] = {
        {"[[1]] [0,0] [0,0]", "1 1\n1\n0 0\n0 0"},
        {"[[1,1],[1,1]] [0,0] [1,1]", "2 2\n1 1\n1 1\n0 0\n1 1"},
        {"[[1,1],[1,1]] [0,0] [1,1]", "1 1\n1 1\n[0,0]\n[1,1]"},
        {"[[0,1],[0,1]] [0,1] [1,1]", "0 1\n0 1\n[0,1] [1,1]"},
        {"[[1,1]] [0,0] [0,1]", "AB"},
        {"[[1,1]] [0,0] [0,1]", "board bloc aloc\n[[1,1]] [0,1] [0,0]"},
        {"[[1,1]] [0,0] [0,1]", "result,bloc,aloc,board\n1,\"[0,1]\",\"[0,0]\",\"[[1,1]]\""},
        {"[[1,1]] [0,0] [0,1]", "board bloc aloc\nsolution([[1,1]], [0,0], [0,1])"},
        {"[[1,1]] [0,0] [0,0]", "0 1\n0 AB ."},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_all_read_alike("platforms", pairs[i]);
    }
}

static void a_printed_board_is_read_back(void **state)
{
    (void)state;
    for (const malpan_game *const *each = all_games; *each; each++) {
        struct random random = {1};
        for (int i = 0; i < 200; i++) {
            malpan_position *position = (*each)->generator->draw(*each, ANY_RECIPE, &random);
            struct text printed = {0};
            board_legend(position, NULL, &printed);
            board_draw(position, (struct board_style){0}, &printed);
            assert_reads_as(position, &printed);
            text_free(&printed);
            malpan_position_free(position);
        }
    }
}

/* No form swallows another's lines, whichever comes first. */
static void any_two_forms_make_a_batch_of_two(void **state)
{
    (void)state;
    malpan_position *expected = must_read("platforms", LISTS);
    for (const char *const *first = duel_forms; *first; first++) {
        for (const char *const *second = duel_forms; *second; second++) {
            if (strstr(*first, ".\n\n  .") || strstr(*second, ".\n\n  .")) {
                continue; /* in a batch, a blank line ends a picture */
            }
            struct text batch = {0};
            text_format(&batch, "%s\n\n%s", *first, *second);
            struct scanner scanner;
            struct memory memory = {batch.data, batch.size};
            scanner_open(&scanner, read_memory, &memory, NULL);
            for (int i = 0; i <= 2; i++) {
                malpan_position *position;
                if (read_next_position(expected->game, &scanner, &position) != MALPAN_OK ||
                    (i < 2 ? !position || !position_equal(position, expected) : position != NULL)) {
                    fail_msg("%s, at input %d of:\n%s", text_string(&scanner.error.message), i + 1,
                             batch.data);
                }
                malpan_position_free(position);
            }
            scanner_close(&scanner);
            text_free(&batch);
        }
    }
    malpan_position_free(expected);
}

static void every_newgame_form_reads_alike(void **state)
{
    (void)state;
    assert_all_read_alike("newgame2", newgame_forms);
}

static void a_clean_input_is_written_back_as_it_was(void **state)
{
    (void)state;
    static const char *const inputs[][2] = {{"landgrab", LISTS "\n"}, {"newgame1", GRID "\n"}};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        malpan_position *position = must_read(inputs[i][0], inputs[i][1]);
        char *text;
        assert_int_equal(malpan_write(position, &text), MALPAN_OK);
        assert_string_equal(text, inputs[i][1]);
        free(text);
        malpan_position_free(position);
    }
}

/* The batch is many times the scanner's buffer, so inputs are cut at every kind of place. */
static void reading_what_we_wrote_gives_the_same_positions(void **state)
{
    (void)state;
    enum { COUNT = 3000 };
    for (const malpan_game *const *each = all_games; *each; each++) {
        const malpan_game *game = *each;
        struct random random = {1};
        struct text batch = {0};
        malpan_position *written[COUNT];
        for (int i = 0; i < COUNT; i++) {
            written[i] = game->generator->draw(game, ANY_RECIPE, &random);
            game->write(written[i], &batch);
        }
        struct memory memory = {batch.data, batch.size};
        struct scanner scanner;
        scanner_open(&scanner, read_memory, &memory, NULL);
        for (int i = 0; i <= COUNT; i++) {
            malpan_position *position;
            assert_int_equal(read_next_position(game, &scanner, &position), MALPAN_OK);
            assert_true(i == COUNT ? !position : position && position_equal(position, written[i]));
            malpan_position_free(position);
            malpan_position_free(i < COUNT ? written[i] : NULL);
        }
        scanner_close(&scanner);
        text_free(&batch);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_two_player_form_reads_alike),
        cmocka_unit_test(forms_that_look_alike_are_told_apart),
        cmocka_unit_test(a_printed_board_is_read_back),
        cmocka_unit_test(any_two_forms_make_a_batch_of_two),
        cmocka_unit_test(every_newgame_form_reads_alike),
        cmocka_unit_test(a_clean_input_is_written_back_as_it_was),
        cmocka_unit_test(reading_what_we_wrote_gives_the_same_positions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
