# A right program passes whatever the user's environment, compiler or load.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

right=$fixtures/right

# ---- The environment ----

mkdir shadows
echo 'print("shadowed")' | tee shadows/sitecustomize.py >shadows/collections.py
echo '#error shadowed' >shadows/stdio.h
echo 'console.log("required")' >shadows/first.js
surroundings=(FORCE_COLOR=1 "NODE_OPTIONS=--require $PWD/shadows/first.js"
    JAVA_TOOL_OPTIONS=-XX:+UseG1GC _JAVA_OPTIONS=-verbose:class JDK_JAVA_OPTIONS=-Xlog:gc
    "PYTHONPATH=$PWD/shadows" PYTHONINSPECT=1 PYTHONHOME=/absent PYTHONIOENCODING=utf-16
    "CPATH=$PWD/shadows" MALPAN_START=/absent)
export "${surroundings[@]}"
for ending in c py java js; do
    passes newgame2 "$right/newgame2.$ending" ''
done
unset NODE_OPTIONS
briefly AC newgame2 "$right/newgame2.js" --run "node \"\$1\""
unset "${surroundings[@]%%=*}"

# A java that comes before javac on the PATH may be too old. This JVM is made to warn, too.
mkdir old warning
printf '#!/bin/sh\nexit 1\n' >old/java
printf '#!/bin/sh\nexec %s "$@"\n' "$(command -v javac)" >warning/javac
printf '#!/bin/sh\nexec %s -XX:+UseLargePages "$@"\n' "$(command -v java)" >warning/java
chmod +x old/java warning/java*
PATH=$PWD/old:$PATH passes newgame2 "$right/newgame2.java" ''
PATH=$PWD/warning:$PATH passes newgame2 "$right/newgame2.java" ''

# ---- What a judge allows ----

check AC newgame2 "$fixtures/generous/deep-recursion.js"
derive newgame2.java Main.java 'System.out.println(simulate());' \
    'System.out.println(System.getProperty("ONLINE_JUDGE") == null ? 0 : deep(500000));' \
    'static int simulate' 'static int deep(int n) { return n == 0 ? simulate() : deep(n - 1); }
     static int simulate'
passes newgame2 Main.java ''
derive newgame2.java Main.java 'public static void main' 'void main'
passes newgame2 Main.java instance-main
derive newgame2.java Main.java 'public static void main(String[] args)' 'static void main()'
passes newgame2 Main.java instance-main

derive newgame2.py path.py 'input = sys.stdin.readline' 'import io, os
input = io.open("input.txt", opener=lambda _, flags: os.open("input.txt", flags)).readline'
right_but RE newgame2 path.py reads-file

# Each level of this goes through C. macOS allows no more stack than that.
derive newgame2.py deep.py 'horse = []' 'horse = []
sys.setrecursionlimit(10 ** 6)
deep = lambda n: n and next(map(deep, [n - 1]))
deep(20000)'
briefly AC newgame2 deep.py
run bash -c 'ulimit -s 1024; malpan check newgame2 deep.py --cases few-newgame2 --only-cases'
expect_status 0

# clang refuses these unless it is told not to, as gcc does from version 14.
mkdir clang
ln -s "$(command -v clang)" "$(command -v clang++)" "$(command -v ld)" clang
derive newgame2.c void.c 'int main' 'void main'
derive newgame2.cpp void.cpp 'int main() {' 'void main() { if (cin.eof()) return;'
derive newgame2.c bare.c 'void flip(int *a, int count) {' 'int flip(int *a, int count) { if (!count) return;'
for each in void.c:AC:void-main void.cpp:CE:void-main bare.c:AC:allowances; do
    IFS=: read -r file verdict note <<<"$each"
    run env PATH="$scratch/clang" "$MALPAN" check newgame2 "$file" --json \
        --cases few-newgame2 --only-cases
    expect_json '[.verdict, .cases, .notes]' "[\"$verdict\",6,[\"$note\"]]"
done

# ---- A count of tests, and "#1 answer" ----

counting=('scanf("%d %d", &n, &k);' 'int tests; scanf("%d", &tests);
    for (int test = 1; test <= tests; test++) { scanf("%d %d", &n, &k); memset(height, 0, sizeof height);'
    'printf("%d\n", play());' 'printf("#%d %d\n", test, play()); }' '<stdio.h>' '<stdio.h>
#include <string.h>')
derive newgame2.c counts.c "${counting[@]}"
run malpan check newgame2 counts.c --count 10 --json
expect_json '[.verdict != "AC", .answers_right, .notes, .findings[0].line]' \
    "[true,true,[\"test-count\"],$(line_of '"#%d' counts.c)]"
cc -w -o counts counts.c
run malpan check newgame2 --run ./counts --cases few-newgame2 --only-cases --json
expect_json '[.verdict != "AC", .answers_right, .notes]' '[true,true,["test-count"]]'
derive newgame2.c counts.c "${counting[@]}" '>= 4' '== 4'
check WA newgame2 counts.c
expect_json '[.mistakes, .notes]' '[["exactly-four"],["test-count"]]'
expect_true_counterexample

# ---- Output ----

derive newgame2.py blank.py 'import sys' 'import atexit, sys; atexit.register(print, "\n" * 70000)'
passes newgame2 blank.py ''

# Here malpan is slow to read, as on a busy machine, so the program is mostly held up by its pipe.
[ "$(uname)" = Linux ] || skip 'the rest needs Linux'
malpan gen newgame2 --seed 1 >one.in
malpan check newgame2 --cases one.in --only-cases --time-limit 0.25 --threads 1 --trust >said \
    --run "echo \$PPID >supervisor; head -c 60000000 /dev/zero >&2; malpan solve newgame2" &
checking=$!
until [ -s supervisor ] || ! kill -0 "$checking"; do :; done
for _ in {1..20}; do
    kill -STOP "$(<supervisor)" && sleep 0.12 && kill -CONT "$(<supervisor)" && sleep 0.002
done 2>/dev/null
wait "$checking"
expect_equal "$? $(head -c 2 said)" '0 AC'
