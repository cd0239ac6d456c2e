#!/usr/bin/env bash
# Problems that are solved by a function of any signature. Kotlin, C# and Go are in their own tests.
# shellcheck source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

checks_functions py 'def solution(n, big, ratio, flag, word, numbers, words):'
checks_functions js 'function solution(n, big, ratio, flag, word, numbers, words)'
checks_functions java 'public String[] solution(int n, long big, double ratio, boolean flag,'
checks_functions cpp 'vector<string> solution(int n, long long big, double ratio, bool flag, string word,'
checks_functions c 'int numbers[], size_t numbers_len, const char* words[], size_t words_len)'

# gives VERDICT PROBLEM FILE SOURCE [NOTES]
gives() {
    printf '%s\n' "$4" >"$3"
    check "$1" "$2" "$3" --diagnose-time 0
    expect_notes "${5-}"
}

# ---- A value is compared as a value ----

table mean <<'END'
numbers | return
[5] | 5
[0.1, 0.2] | 0.15
END
gives AC mean mean.py 'def solution(a): return sum(a) / len(a)'
gives WA mean mean.py 'def solution(a): return sum(a) / len(a) + 1e-9'
check AC mean mean.py --tolerance 1e-6
gives WA mean mean.py 'def solution(a): return str(sum(a))' other-type
gives WA mean mean.py 'def solution(a): print(sum(a) / len(a))' printed-answer
gives WA mean mean.py 'def solution(a): pass' no-value
gives WA mean mean.py 'def solution(a): a.append(a); return a' no-value
gives WA mean mean.py 'def solution(a): exit()' never-returned
gives WA mean mean.js 'function solution(a) { return a[9] + 1; }' no-value
gives WA mean mean.c '#include <stdio.h>
void solution(double a[], size_t a_len) { printf("%g", a[0]); }' printed-answer
gives AC mean mean.c 'double solution(double *a, int n) { return (a[0] + a[n - 1]) / 2; }'

table next <<'END'
n | result
1 | 2
9007199254740992 | 9007199254740993
END
gives WA next next.py 'def solution(n): return n + 1.0'
expect_json '[.cases, .counterexample.differs]' '[2,{"line":1}]'
gives AC next next.js 'const solution = (n) => BigInt(n) + 1n;'

# ---- A function that does not fit ----

gives CE next next.java 'class Solution { public int solution(int n) { return n + 1; } }' \
    'no-solution argument-misfit'
expect_in_detail 'public long solution(long n)'
gives CE next next.c 'int solution(int n) { return n + 1; }' 'no-solution argument-misfit'
gives CE next next.cpp '#include <string>
int solution(std::string n) { return 2; }' no-solution
gives CE next next.cpp '#include <map>
int solution(std::map<int, int> n) { return 2; }' no-solution
gives CE negate negate.c 'int solution(long long** a, int rows, int columns) { return 0; }' no-solution
expect_in_detail 'long long** solution(long long** rows, size_t rows_rows, size_t rows_cols[])'
# A whole program is never the answer to such a problem.
gives CE next next.py 'print(int(input()) + 1)' no-solution
expect "a game's options should not be offered" lacks "$(field .next)" --plain

# ---- C's arrays ----

table pairs <<'END'
pairs | names | result
[[1, 2], [3, 4], [5, 6]] | [["a", "b"]] | [3, 7, 11]
END
sums='int* answer = (int*)malloc(rows * sizeof(int));
for (size_t i = 0; i < rows; i++) answer[i] = pairs[i][0] + pairs[i][1] * (*names[0][1] - 97);
return answer; }'
gives AC pairs pairs.c "#include <stdlib.h>
int* solution(int pairs[][2], size_t rows, const char* names[][2], size_t a, size_t b) { $sums"
gives AC pairs pairs.cpp "#include <cstdlib>
int* solution(int** pairs, size_t rows, size_t, const char*** names, size_t a, size_t b) { $sums"
gives AC pairs pairs.c "#include <stdlib.h>
static int*
solution(int *const *const pairs, const size_t rows, int n, /* names */ char*** names, int a, int b) { $sums"
gives CE pairs pairs.c "#include <stdlib.h>
int* solution(int pairs[][3], size_t rows, const char* names[][2], size_t a) { $sums" no-solution
gives RE describe unset.c '#include <stdlib.h>
char** solution(int n, long long big, double ratio, _Bool flag, char* word, int* a, int b, char** c, int d) {
    static char* answer[9] = {(char*)1};
    return answer;
}' unreadable-result

# ---- Where a list differs ----

gives WA negate short.py 'def solution(rows): return [[-1, 2], [0], []]'
expect_json .counterexample.differs '{"line":1,"index":[1,0]}'
run malpan check negate short.py --find-time 0 --html report.html
says "rows = [[1, -2], [], [9223372036854775807]]"
says "The length of the result's [1] is 1, and should be 0."
expect "the page should say so too" grep -qF "The length of the result" report.html

printf 'n | result\n200000 | [%s]\n' "$(seq -s ', ' 0 199999)" | table long
gives AC long long.py 'def solution(n): return list(range(n))'
gives AC long long.cpp '#include <vector>
std::vector<int> solution(int n) { std::vector<int> all(n); while (n--) all[n] = n; return all; }'
gives WA long long.js 'const solution = (n) => Array.from({ length: n }, (_, i) => i === 150000 ? -1 : i);'
expect_json .counterexample.differs.index '[150000]'
expect "the result should be cut round the place" contains "$(field .counterexample.got)" '149999, -1, 150001'
expect "and the answer too" contains "$(field .counterexample.expected)" '149999, 150000, 150001'
expect_json '.counterexample.got | length < 300' true

# ---- A command reads the lines, and prints the value ----

check AC negate --run "sed -E 's/([0-9]+)/-\\1/g; s/--//g; s/, /,/g'"
check WA negate --run cat
expect_json .counterexample.differs.index '[0,0]'

# ---- A reference and a generator ----

table doubled <<'END'
words | result
["a"] | ["aa"]
END
cat >doubled/generator.py <<'END'
import random
print([random.choice(["a", "it's", "한"]) for _ in range(random.randint(0, 9))])
END
cat >twice.java <<'END'
class Solution {
    public Object[] solution(String[] words) {
        return java.util.Arrays.stream(words).map(word -> word + word).toArray();
    }
}
END
echo 'def solution(words): return [word + word[0] for word in words]' >first.py
check WA doubled first.py --against twice.java --count 100
expect_json '.counterexample | [.input, .expected, .differs.index]' \
    '["[\"it'\''s\"]\n","[\"it'\''sit'\''s\"]",[0]]'

# A reference that returns nothing has given no answer.
echo 'def solution(words): return ["aa"] if words == ["a"] else None' >partial.py
run malpan check doubled twice.java --against partial.py --count 20
expect "the learner should not be blamed" [ "$status" != 1 ]

# blamed WORDS ARGUMENT...
blamed() {
    run malpan check "${@:2}"
    expect_status 2
    expect_in_err "$1"
}
blamed 'cannot be the reference' negate short.py --against "$fixtures/functions/negate.c"
blamed 'no function called solution' doubled first.py --against "$fixtures/functions/describe.py"
echo '["b"]' >doubled/own.in
echo '[bb]' >doubled/own.out
rm doubled/generator.py
blamed "is not a function's arguments and result" doubled first.py
