# `check` with real Windows builds of gcc, Python, Node.js and Java, in a Korean folder.
# shellcheck shell=bash source=tests/windows/common.sh
source "$MALPAN_SOURCE/tests/windows/common.sh"
mkdir '말판 풀이' && cd '말판 풀이' || exit
installed gcc python node java

# A shell would act on this name.
name='내 풀이 & %PATH% ^(1)'

# tries ENDING MISTAKE_OLD MISTAKE_NEW LINE CRASH LOOP: the last two are put before LINE.
tries() {
    local file=$name.$1
    derive "newgame2.$1" "$file"
    check AC newgame2 "$file"
    derive "platforms.$1" "$file"
    briefly AC platforms "$file"

    derive "newgame2.$1" "$file" "$2" "$3"
    check WA newgame2 "$file"
    expect_json .mistakes '["red-ignored"]'
    expect_true_counterexample

    derive "newgame2.$1" "$file" "$4" "$5$4"
    briefly RE newgame2 "$file" --shrink-time 0 --diagnose-time 0
    [ "$1" = c ] ||
        expect 'the crash has its line' grep -qE "(line |:)$(line_of "${5%$'\n'}" "$file")\b" <(field .detail)
    crash=$(field .detail)

    derive "newgame2.$1" "$file" "$4" "$6$4"
    briefly TLE newgame2 "$file" --time-limit 0.2 --shrink-time 0 --diagnose-time 0
}

tries c 'flip(load, count);' ';' 'printf(' '*(volatile int *)0 = 1; ' 'while (n) {} '
derive newgame2.c crash.c 'printf(' '*(volatile int *)0 = 1; printf('
run malpan check newgame2 crash.c --find-time 0 --shrink-time 0 --diagnose-time 0
expect_in_out 'killed by SIGSEGV'
tries py 'group[::-1]' group 'dx, dy =' $'N // 0\n' $'while N: pass\n'
expect 'the crash is named' contains "$crash" ZeroDivisionError
tries js 'group.reverse()' group 'console.log(' 'null.length; ' 'while (N) {} '
expect 'the crash is named' contains "$crash" TypeError
tries java 'Collections.reverse(group)' '' 'System.out.println(' 'N /= N - N; ' 'while (N > 0) {} '
expect 'the crash is named' contains "$crash" ArithmeticException

# This gcc is older than C++17.
briefly AC newgame2 "$fixtures/right/newgame2.cpp"
derive platforms.cpp old.cpp 'auto [r, c] : steps) {' 'pii step : steps) { int r = step.first, c = step.second;' \
    'auto [lost, moves] = play(you, to);' 'pii next = play(you, to); int lost = next.first, moves = next.second;'
briefly AC platforms old.cpp

# ---- The faulty line ----

for ending in c py js; do
    derive newgame2.$ending slip.$ending '>= 4' '> 4'
    check WA newgame2 slip.$ending --find-time 200
    expect_json '.findings[0] | [.kind, .line]' "[\"fix\",$(line_of '> 4' slip.$ending)]"
done

# ---- A folder of cases ----

for ending in py java; do
    checks_sums $ending
done

# ---- Luck, with a gcc that has no library for its sanitizers ----

derive newgame2.c lucky.c 'int main() {' 'volatile int spare[2][2];
int main() { spare[0][2 + n] = 1;'
briefly RE newgame2 lucky.c
expect_json '[.answers_right, .findings[0].line]' "[true,$(line_of 'spare[0]' lucky.c)]"

# ---- Confinement. Wine enforces no integrity level, so that is not seen to stop anything. ----

mkdir secret
echo 1 >secret/1.in && echo None >secret/1.out
echo 'import os; print(os.environ.get("SECRET_TOKEN"))' | tee one.py >other.py
SECRET_TOKEN=s3cret run malpan check secret one.py other.py
expect_status 0
expect_in_err 'can read them'
SECRET_TOKEN=s3cret check WA secret one.py --trust
expect_json .counterexample.got '"s3cret"'

# ---- Processes ----

# A warm program lasts from one part of a check to the next.
mkdir processes
derive newgame2.py warm.py 'import sys' "import os, sys
os.makedirs(r'$(windows_path "$PWD")\\processes\\%d' % os.getpid(), exist_ok=True)"
check AC newgame2 warm.py --threads 2 --trust
expect 'a few processes run every case' [ "$(find processes -mindepth 1 | wc -l)" -le 8 ]

briefly MLE newgame2 "$fixtures/runaway/hoard.cpp" --memory 100 --shrink-time 0
briefly OLE newgame2 "$fixtures/runaway/flood.py" --shrink-time 0

x86_64-w64-mingw32-gcc-posix "$fixtures/runaway/loop.c" -o stray.exe
derive newgame2.py strays.py 'import sys' "import subprocess, sys
subprocess.Popen(r'$(windows_path "$PWD")\\stray.exe', creationflags=subprocess.DETACHED_PROCESS)"
briefly AC newgame2 strays.py
expect 'no stray outlives the check' gone stray.exe

# Nor does a program outlive a malpan that is killed.
malpan check newgame2 --run stray.exe --time-limit 50 >/dev/null 2>&1 &
expect 'the program starts' soon running stray.exe
"$wine" taskkill /f /im malpan.exe >/dev/null
wait
SECONDS=0
soon gone stray.exe
expect 'the program ends with malpan, and not by itself' [ $SECONDS -lt 40 ]
