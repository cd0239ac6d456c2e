# What check says, its options, and its refusals.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

right=$fixtures/right/newgame2.c

# ---- The README's example ----

run malpan check newgame2 "$MALPAN_SOURCE/examples/learner.py" --save found.in --html found.html
expect_status 1
expect_in_out 'WA  Wrong answer on case'
expect_in_out red-reverses-whole-stack
expect_in_out "$(<found.in)

Expected: $(malpan solve newgame2 found.in)
Got:      $(python3 "$MALPAN_SOURCE/examples/learner.py" <found.in)"
expect "a pipe should get no colour" lacks "$out" $'\033'
expect_equal "$err" ""
expect "the page should name the mistake" grep -q 'already there' found.html

# ---- One seed gives one report, on any number of cores, and its command gives it again ----

for name in "it's a \$(slip) 풀이.c" $'two\nlines\e[31m\xb8\xbb.c' -dash.c; do
    derive newgame2.c "./$name" 'return -1;' 'return n + k == 19 && dir[0] == 4 ? 0 : -1;'
    check WA newgame2 --seed 5 --count 2000 --threads 1 -- "$name"
    first=$(field 'del(.reproduce, .solution)')
    expect "a name should not reach the terminal raw" lacks "$(field .reproduce)" $'\e'
    run bash -c "$(field .reproduce) --json --threads 7"
    expect_equal "$(field 'del(.reproduce, .solution)')" "$first"
done
expect_json .seed 5

# Another seed gives other cases.
seen=$(for seed in 1 2; do
    rm -f inputs
    malpan check newgame2 --count 5 --seed "$seed" --threads 1 \
        --trust --run 'tee -a inputs | malpan solve newgame2' >/dev/null
    cksum <inputs
done | sort -u | wc -l)
expect_equal "$seen" 2

# ---- Output is compared by tokens ----

# prints FORMAT: a right program that prints its answer so.
prints() { derive newgame2.c prints.c '"%d\n", play()' "\"$1\", play()"; }
prints '\r\n  %d \t\r\n\n'
check AC newgame2 prints.c
for format in '%02d' '%+d' '%d.0'; do
    prints "$format"
    check WA newgame2 prints.c
    expect_json '[.mistakes, .notes]' '[[],[]]'
done
for format in '#1 %d' 'answer=%d' '%d\n\377\033[2J'; do
    prints "$format"
    check WA newgame2 prints.c
    expect_json '[.mistakes, .notes]' '[[],["extra-output"]]'
done
expect "output should not reach the terminal raw" lacks "$(field .counterexample.got)" $'\e'
prints ''
check WA newgame2 prints.c
expect_json .notes '["no-output"]'

prints 'turn 1\n7\n%d'
run malpan check newgame2 prints.c
expect_in_out 'WA  Wrong answer'
expect_in_out 'The last line is right.'
derive newgame2.c chatty.c 'int level' 'if (p == 0) fprintf(stderr, "moving\n"); int level'
check AC newgame2 chatty.c

derive newgame2.c status.c 'play());
    return 0;' 'play()); return -1;'
run malpan check newgame2 status.c
expect_in_out 'RE  Runtime error on case 1: exit status 255'
expect_in_out 'The answer is right'
expect "nothing should be said of the rules" lacks "$out" istake

derive newgame2.py again.py 'exit()' 'int(input())'
check RE newgame2 again.py --shrink-time 0
expect_json .notes '["crash-after-answer"]'

# returns EXPRESSION NOTE
returns() {
    derive platforms.py returns.py 'return search(board, aloc, bloc)[1]' "$1"
    check WA platforms returns.py --shrink-time 0
    expect_json .notes "[\"$2\"]"
}
returns 'return str(search(board, aloc, bloc)[1])' not-integer
returns 'print(search(board, aloc, bloc)[1])' printed-answer
returns 'exit()' never-returned

check WA newgame2 --run 'echo -1'
expect_json .notes '["same-answer"]'
check WA platforms --run 'echo 0'
expect_json .notes '["same-answer"]'
# This one is 0 on the smallest boards only.
check WA platforms --run "awk '{ print (length > 40 ? 99 : 0) }'"
expect_json .notes '[]'

# ---- --run ----

check AC newgame1 --run 'malpan solve newgame1'
check AC landgrab --run 'malpan solve landgrab'
check WA landgrab --run 'malpan solve platforms'
expect_true_counterexample
cc -w -o "my \$program" "$right"
check AC newgame2 "my \$program" --run "\"./\$1\""
run malpan check newgame2 --run no-such-program
expect_status 2
expect_in_err no-such-program
expect_out ''

# ---- --cases ----

check AC newgame2 "$right"
without=$(field .cases)
mkdir mine
malpan gen newgame2 --seed 3 --size 7 --pieces 5 | sed 's/$/\r/' >'mine/예제 1.in'
malpan gen newgame2 --seed 4 --size 6 >mine/b.in
echo 5000 >mine/b.out
echo 'not an input' >mine/notes.txt
check AC newgame2 "$right" --cases mine
expect_json .cases $((without + 2))
expect_in_err 'mine/b.out says 5000'
malpan gen newgame2 --suite known >/dev/null
check AC newgame2 "$right" --cases known/
expect_equal "$err" ""
derive newgame2.c seven.c 'play());' 'n == 7 ? 0 : play());'
check WA newgame2 seven.c --cases mine --shrink-time 0
expect_json '[.cases, .counterexample.case, .counterexample.shrunk]' '[2,"예제 1.in",false]'
run malpan check newgame2 seven.c --cases mine --shrink-time 0 --find-time 0
expect_in_out 'Counterexample (예제 1.in):'

check AC newgame2 "$right" --cases mine/b.in
expect_json .cases $((without + 1))
expect_in_err 'mine/b.out says 5000'
rm -f inputs
check WA newgame2 --trust --run 'cksum >>inputs; echo 0' --cases 'mine/예제 1.in' --only-cases
expect_json '[.cases, .counterexample.case, .counterexample.shrunk]' '[1,"예제 1.in",false]'
expect "the command should keep --only-cases" contains "$(field .reproduce)" ' --only-cases '
# One run is of the input twice, in case the program reads a count of tests.
expect_equal "$(sort -u inputs | wc -l)" 2
check AC newgame2 "$right" --cases mine --only-cases
expect_json .cases 2

# ---- Trouble is exit status 2, with its cause ----

# trouble WORDS ARGUMENT...
trouble() {
    local words=$1
    shift
    run "$@"
    expect_status 2
    expect_in_err "$words"
    expect_out ''
    expect_tidy
}
printf '4 4\n0 0 x' >mine/bad.in
trouble 'mine/bad.in:2:5' malpan check newgame2 "$right" --cases mine
printf '2 1\n0 0\n0 0\n1 1 1\n' >mine/bad.in
trouble "mine/bad.in is outside the contest's limits" malpan check newgame2 "$right" --cases mine
trouble 'no files named NAME.in' malpan check newgame2 "$right" --cases "$TMPDIR"
trouble 'cannot read absent' malpan check newgame2 "$right" --cases absent
trouble 'cannot read absent.py' malpan check newgame2 absent.py
trouble '--run' malpan check newgame2 found.in
trouble '--run' malpan check newgame2
trouble '--cases' malpan check newgame2 "$right" --only-cases
trouble '--diagnose-time' malpan check newgame2 "$right" --diagnose-time -1
trouble '--watch' malpan check newgame2 --run true --watch
trouble 'cannot read absent.py' malpan check newgame2 absent.py --watch
trouble '--memory' malpan check newgame2 "$right" --memory 0
trouble "$scratch/absent" env TMPDIR="$scratch/absent" malpan check newgame2 "$right"
for advice in c:gcc cpp:g++ py:python3 java:default-jdk js:nodejs; do
    trouble "apt install ${advice#*:}" \
        env PATH="$scratch" "$MALPAN" check newgame2 "$fixtures/right/newgame2.${advice%:*}"
done

# A script that stands in for a missing tool, and a folder from which nothing may be run. A program
# that is itself a folder is refused with the same error.
mkdir tools
printf '#!/bin/sh\necho "Unable to locate a Java Runtime." >&2; exit 1\n' >tools/javac
printf '#!/bin/sh\n/bin/mkdir -p program\n' >tools/gcc
chmod +x tools/*
trouble 'brew install' \
    env PATH="$scratch/tools" "$MALPAN" check newgame2 "$fixtures/right/newgame2.java"
trouble 'set TMPDIR' env PATH="$scratch/tools" "$MALPAN" check newgame2 "$right"

# ---- No output destroys an input, another output, or what a stream holds ----

rm mine/bad.in
ln -s seven.c link
echo 'malpan solve newgame2' >'my sol.sh'
before=$(cksum seven.c 'my sol.sh' mine/*)
trouble 'same file as the input, seven.c' malpan check newgame2 seven.c --save ./seven.c
trouble 'same file as the input, seven.c' malpan check newgame2 seven.c --html link
for command in "sh 'my sol.sh'" 'cat|sh my\ sol.sh;true' 'sh "./my sol".sh' \
    "sh \"\$PWD/my sol.sh\"" 'cd mine && sh "../my sol.sh"'; do
    trouble 'my sol.sh' malpan check newgame2 --run "$command" --save 'my sol.sh'
done
trouble 'seven.c looks like a program' malpan check newgame2 "$right" --html seven.c
trouble 'seven.c looks like a program' malpan replay newgame2 mine/b.in --html seven.c
trouble mine/b.in malpan check newgame2 seven.c --cases mine --html mine/b.in
trouble mine/b.out malpan check newgame2 seven.c --cases mine/b.in --save mine/b.out
trouble both malpan check newgame2 seven.c --save both --html ./both
trouble absent/found.in malpan check newgame2 seven.c --save absent/found.in
expect_equal "$(cksum seven.c 'my sol.sh' mine/*)" "$before"

echo earlier >log
malpan check newgame2 seven.c --shrink-time 0 --find-time 0 --save /dev/stdout >>log
expect_equal "$(sed -n '1p; 2s/ .*//p' log)" $'earlier\nWA'
expect_equal "$(grep -c '^7 ' log)" "$((2 * $(sed -n '/^Counter/,/^$/p' log | grep -c '^7 ')))"

check AC newgame2 "$right" --save nothing.in
expect "a pass should save nothing" [ ! -e nothing.in ]
