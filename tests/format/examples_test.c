#include <string.h>

#include "problem/examples.h"
#include "support/unit.h"

/* Cases are shown as INPUT=>ANSWER; after the parameters, if there are any. */
struct reading {
    const char *pasted, *shown;
};

static void check_readings(const struct reading *readings, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct examples examples = {0};
        struct text shown = {0};
        if (examples_read(&examples, readings[i].pasted, "e", NULL, &shown)) {
            text_format(&shown, examples.parameters.size ? "(%s)" : "%s",
                        text_string(&examples.parameters));
            for (size_t k = 0; k < examples.cases.count; k++) {
                const struct test_case *test = examples.cases.items[k];
                assert_int_equal(test->size, strlen(test->input));
                text_format(&shown, "%s=>%s;", test->input, test->answer);
            }
            text_add_bytes(&shown, text_string(&examples.left_out), examples.left_out.size ? 4 : 0);
            assert_string_equal(text_string(&shown), readings[i].shown);
        } else {
            assert_has(text_string(&shown), readings[i].shown);
        }
        examples_free(&examples);
        text_free(&shown);
    }
}

static void headings_read_alike(void **state)
{
    (void)state;
    static const char *const pastes[] = {
        "예제 입력 1 복사\n1 2\n예제 출력 1 복사\n3\n",
        "예제입력1\n1 2\n\n\n예제출력1\n3",
        "예제 입력\n복사\n1 2  \n예제 출력\n복사\n3\n\n힌트\n4\n",
        "예제\u00a0입력 1\n1\u00a02\u200b\n예제 출력 1\n\ufeff3\n하나에 둘을 더하면 셋이다.\n",
        "Sample Input 1\n1 2\nSample Output 1\n3\n\nOne and two make the answer three.\n",
        "## Sample input\n```\n1 2\n```\n## Sample output\n```text\n3\n```\nbecause\n",
        "Sample Input\n1 2\nOutput for the Sample Input\n3\nNote\n5\n",
        "Input\nThe first line has two integers.\nOutput\nPrint the sum.\nExample\ninputCopy\n1 2\noutputCopy\n3\n",
        "문제\n더하세요.\n입력\n첫째 줄에 두 수가 주어진다.\n출력\n합을 출력한다.\n예제 입력 1\n1 2\n예제 출력 1\n3\n출처\n누군가\n",
        "입력 형식\n두 수가 주어집니다.\n출력 형식\n합\n입출력 예제\n예제1\n입력:\n1 2\n\n출력:\n3\n\n예제 설명\n1\n",
        "[입력]\n두 수가 주어진다.\n[출력]\n합을 출력한다.\n입력\n1 2\t// 두 수\n// 끝\ninput.txt\n출력\n3\nsample_output.txt 다운로드\n",
        "입력\n1 2   //First test, a = 1\n출력\n3 //sum\n",
        "입력 예시\n1 2\n출력 예시\n3\n",
        "\u110b\u1175\u11b8\u1105\u1167\u11a8 \u110b\u1168\u1109\u1175\n1 2\n출력 예시\n3\n",
        "입력\n1 2\n출력\n3\n",
    };
    for (size_t i = 0; i < COUNT_OF(pastes); i++) {
        check_readings(&(struct reading){pastes[i], "1 2\n=>3\n;"}, 1);
    }
}

static void data_is_kept_as_it_is(void **state)
{
    (void)state;
    static const struct reading readings[] = {
        {"예제 입력 1\n2\n예제 출력 1\n *\n**\n예제 입력 2\n1\n\n1\n예제 출력 2\n*\n",
         "2\n=> *\n**\n;1\n\n1\n=>*\n;"},
        {"예제 입력 1\n2 3\n...\n.#.\n예제 출력 1\n...\n...\n", "2 3\n...\n.#.\n=>...\n...\n;"},
        {"예제 입력 1\n1 3\n...\n예제 출력 1\n0\n", "1 3\n...\n=>0\n;"},
        {"예제 입력 1\n. . .\n. # .\n. . .\n예제 출력 1\n0\n", ". . .\n. # .\n. . .\n=>0\n;"},
        {"예제 입력 1\n2\noutput\nnote\n예제 출력 1\ninput\ncopy\n",
         "2\noutput\nnote\n=>input\ncopy\n;"},
        {"예제 입력 1\n//.\nhttp://a\n예제 출력 1\n가나다\n", "//.\nhttp://a\n=>가나다\n;"},
        {"예제 입력 1\n예제 출력 1\nHello\n", "=>Hello\n;"},
        {"예제 입력 1\n1\n예제 입력 2\n2\n예제 출력 1\n3\n예제 출력 2\n4\n", "1\n=>3\n;2\n=>4\n;"},
    };
    check_readings(readings, COUNT_OF(readings));
}

static void tables_read_alike(void **state)
{
    (void)state;
    static const char *const pastes[] = {
        "n\tnames\tresult\n2\t[\"a b\",\"c\"]\t[[1,2],[]]\n",
        "제한사항\nn은 작습니다.\n입출력 예\nn\tnames\treturn\n2\t[“a b”, “c”]\t[[1, 2], []]\n입출력 예 설명\n1\n",
        "n    names    answer\n2    ['a b', 'c']    [[1, 2], [ ]]\n\nThat is all\n",
        "n names result\n2 [\"a b\", \"c\"] [[1, 2], []]\n입출력 예 설명\n",
        "| n | names | result |\n|---|:-:|---|\n| 2 | `[\"a b\", \"c\"]` | [[1, 2], []] |\n\n끝\n",
        "입출력 예\nn\nnames\nresult\n2\n[\"a b\", \"c\"]\n[[1, 2], []]\n입출력 예 설명\n예 1\n그렇습니다.\n",
        "n\tnames\tResult\n2\t[a b, c]\t[[1, 2],\n[]]\n",
        "n\tnames\tresult\n2\u00a0 \u00a0[\"a b\",\u00a0\"c\"]   [[1, 2], []]\u200b\n",
    };
    for (size_t i = 0; i < COUNT_OF(pastes); i++) {
        check_readings(
            &(struct reading){pastes[i], "(n, names)2\n[\"a b\", \"c\"]\n=>[[1, 2], []]\n;"}, 1);
    }
}

static void cells_become_json(void **state)
{
    (void)state;
    static const struct reading readings[] = {
        {"s\tresult\n12\tTrue\none2\tfalse\n", "(s)\"12\"\n=>true\n;\"one2\"\n=>false\n;"},
        {"s\tresult\n011\t1,000\n", "(s)\"011\"\n=>1000\n;"},
        {"s\tresult\n\"...a\"\t−0.5\n\"\"\t2\n", "(s)\"...a\"\n=>-0.5\n;\"\"\n=>2\n;"},
        {"s\tresult\n'it's \"so\"'\t[[\"a\", 1]]\n", "(s)\"it's \\\"so\\\"\"\n=>[[\"a\", 1]]\n;"},
        {"| s | result |\n| \"a|b\" | \"\\n\\d\" |\n", "(s)\"a|b\"\n=>\"\\n\\\\d\"\n;"},
    };
    check_readings(readings, COUNT_OF(readings));
}

static void what_is_cut_short_is_never_used(void **state)
{
    (void)state;
    static const struct reading readings[] = {
        {"입력\n10\n3\n...\n출력\n#1 2\n", "e:4: This example is cut short"},
        {"입력\n2\n1 2 3 ...\n출력\n#1 2\n", "e:3: This example is cut short"},
        {"입력\n2\n1\n출력\n#1 2\n…\n", "e:6: This example is cut short"},
        {"입력\n10\n1\n// 나머지는 파일에\n출력\n#1 2\n", "e:4: This example is cut short"},
        {"예제 입력 1\n1\n예제 출력 1\n2\n예제 입력 2\n9\n(중략)\n예제 출력 2\n3\n",
         "1\n=>2\n;e:7:"},
        {"a\tresult\n[1, 2, ..., 9]\t45\n[1]\t1\n", "(a)[1]\n=>1\n;e:2:"},
        {"a\tresult\n[1, 2…\t45\n", "e:2: This example is cut short"},
    };
    check_readings(readings, COUNT_OF(readings));
}

static void faults_name_their_line(void **state)
{
    (void)state;
    static const struct reading readings[] = {
        {"", "e:1: No example was found."},
        {"1 2\n3\n", "e:1: No example was found."},
        {"입력\n두 수가 주어진다.\n출력\n합을 출력한다.\n", "e:1: No example was found."},
        {"\n예제 입력 1\n1 2\n", "e:2: This input has no output"},
        {"예제 입력 1\n1\n예제 입력 2\n2\n예제 출력 2\n3\n", "e:1: This input has no output"},
        {"예제 출력 1\n1\n", "e:1: This output has no input"},
        {"예제 입력 1\n1\n예제 출력 1\n", "e:3: Nothing is under this heading."},
        {"a\tb\tresult\n1\t2\t3\n1\t2\n", "e:3: This row should have one value for each column"},
        {"a\tresult\n[1, 2\t3\n", "e:2: This row should"},
        {"a\tresult\n\"x\t3\n", "e:2: This row should"},
    };
    check_readings(readings, COUNT_OF(readings));
}

static void the_rest_keeps_the_constraints(void **state)
{
    (void)state;
    struct examples examples = {0};
    struct text trouble = {0};
    assert_true(examples_read(
        &examples,
        "입력\nN이 주어진다. (1 ≤ N ≤ 9)\n예제 입력\n777\n예제 출력\n888\n제한\nN은 홀수\n", "e",
        NULL, &trouble));
    assert_string_equal(text_string(&examples.rest),
                        "입력\nN이 주어진다. (1 ≤ N ≤ 9)\n제한\nN은 홀수\n\n");
    examples_free(&examples);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(headings_read_alike),
        cmocka_unit_test(data_is_kept_as_it_is),
        cmocka_unit_test(tables_read_alike),
        cmocka_unit_test(cells_become_json),
        cmocka_unit_test(what_is_cut_short_is_never_used),
        cmocka_unit_test(faults_name_their_line),
        cmocka_unit_test(the_rest_keeps_the_constraints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
