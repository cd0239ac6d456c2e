# Right solutions pass in every language and style, as they are and with learners' habits.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

for file in "$fixtures"/right/*; do
    name=${file##*/}
    check AC "${name%.*}" "$file"
    expect_json '[.counterexample, .mistakes, .notes]' '[null,[],[]]'
done

# ---- Files from Windows, with awkward names ----

folder="내 풀이 \"1\" 'a' \$(touch \$MADE)"
mkdir "$folder"
export MADE=$scratch/made
# from_windows FILE COMMENT ENCODING
from_windows() {
    { printf '%s\n' "$2" && cat "$fixtures/right/$1"; } | sed 's/$/\r/' |
        iconv -f UTF-8 -t "$3" >"$folder/-새 게임;$1"
}
from_windows newgame2.c '// 말이 쌓인다 똠' CP949
from_windows platforms.cpp '// 발판' UTF-16
from_windows newgame2.py '# -*- coding: cp949 -*- 말' CP949
from_windows platforms.js $'\xef\xbb\xbf// 발판' UTF-8
before=$(cd "$folder" && cksum -- * && ls -A)
for file in "$folder"/*; do
    name=${file##*;}
    passes "${name%.*}" "$file" ''
done
expect_equal "$(cd "$folder" && cksum -- * && ls -A)" "$before"
expect "no shell should see the name" [ ! -e made ]

# ---- Files of the program's own ----

echo 'what the learner last tried' >input.txt
derive newgame2.c own.c 'int main() {' 'int main() { freopen("input.txt", "r", stdin);'
right_but WA newgame2 own.c reads-file
derive newgame2.c own.c 'int main() {' \
    'int main() { freopen("C:\\in.txt", "r", stdin); freopen("output.txt", "w", stdout);'
right_but WA newgame2 own.c 'reads-file writes-file'
derive newgame2.cpp own.cpp '<iostream>' '<iostream>
#include <fstream>' 'int main() {' 'int main() { ifstream cin("../data/17837.txt");'
right_but WA newgame2 own.cpp reads-file
derive newgame2.py own.py 'import sys' 'import os, sys; os.chdir("C:/boj"); sys.stdin = open("b_17780.txt")'
right_but RE newgame2 own.py reads-file
derive newgame2.js own.js /dev/stdin dev/stdin "'\n'" "'\r\n'"
right_but RE newgame2 own.js reads-file
expect_equal "$(<input.txt)" 'what the learner last tried'

# ---- C and C++ ----

derive newgame2.c studio.c '<stdio.h>' '"stdafx.h"
#include <conio.h>' 'int main() {' 'void main() { int unused = INT_MAX; getch();' \
    'scanf("%d %d", &n' 'scanf_s("%d %d", &n' '    return 0;
}' '}'
right_but CE newgame2 studio.c 'void-main allowances'
derive newgame2.cpp studio.cpp 'int main() {' 'void main() { int unused = INT_MAX;' \
    'cin >> N >> K;' 'scanf_s("%d %d", &N, &K);' 'return 0;' 'return;'
right_but CE newgame2 studio.cpp 'void-main allowances'
derive newgame2.cpp really-cpp.c
passes newgame2 really-cpp.c built-as-cpp
derive newgame2.cpp falls-off.cpp '<algorithm>' '<bits/stdc++.h>' 'void carry' 'int carry'
right_but RE newgame2 falls-off.cpp missing-return

derive newgame2.cpp no-header.cpp '#include <algorithm>' ''
right_but CE newgame2 no-header.cpp allowances
derive newgame2.cpp clashes.cpp 'int N, K' 'int size, N, K' 'cin >> N' 'size = 0; cin >> N'
passes newgame2 clashes.cpp built-as-cpp14

# Where clang is the only compiler.
mkdir clang
ln -s "$(command -v clang++)" "$(command -v ld)" clang
run env PATH="$scratch/clang" "$MALPAN" check newgame2 falls-off.cpp --count 0 --json
expect_json '[.verdict != "AC", .answers_right, .notes]' '[true,true,["missing-return"]]'

# ---- Java ----

derive newgame2.java '새로운 게임.java' 'import java.io' 'package 삼성.기출; // 말
import java.io' 'class Main' 'class 새로운게임2' '        BufferedReader br' \
    'System.setIn(new FileInputStream("res/input.txt")); BufferedReader br'
iconv -f UTF-8 -t CP949 '새로운 게임.java' | sed 's/$/\r/' >'다른 이름.java'
right_but RE newgame2 '다른 이름.java' 'reads-file java-main'

derive newgame2.java Main.java System.in 'Main.class.getResourceAsStream("input.txt")'
right_but RE newgame2 Main.java reads-file

derive platforms.java Inner.java 'class Solution {' 'public class P92345 { class Solution {' \
    'static final' 'final' 'static int turn' 'int turn' 'bloc[1]);
    }' 'bloc[1]); }}'
passes platforms Inner.java ''

# ---- Functions with tests of their own, debugging output, and dirty state ----

for file in "$fixtures"/habits/own-main.*; do
    check AC platforms "$file"
    expect_notes ''
done
for each in RE:own-tests.js WA:own-tests.py; do
    check "${each%:*}" platforms "$fixtures/habits/${each#*:}"
    expect_json '[.answers_right, .notes]' '[true,["test-call"]]'
done
