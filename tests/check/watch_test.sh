# --watch checks again at each save, the last counterexample first.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

has_reports() { [ "$(wc -l <reports)" -ge "$1" ]; }
# report N: waits for it, and puts it in $out.
report() {
    expect "report $1 should come" soon has_reports "$1"
    out=$(sed -n "$1p" reports)
}

set -m # so that a background job hears SIGINT
derive newgame2.c mine.c '>= 4' '== 4'
: >reports
malpan check newgame2 mine.c --watch --find-time 0 --json --count 5 --time-limit 100 --save last.in --trust \
    >reports 2>said &
watching=$!
tidy_up() { kill "$watching" 2>/dev/null; }
report 1
expect_json '[.mistakes, .cases > 1]' '[["exactly-four"],true]'
input=$(field .counterexample.input)

# As an editor that moves a new file into place saves it.
derive newgame2.c draft '>= 4' '== 4 /* still */'
mv draft mine.c
report 2
expect_json '[.cases, .counterexample.case]' '[1,"last-counterexample"]'
expect_equal "$(field .counterexample.input)" "$input"

derive newgame2.c mine.c '>= 4' '>= '
report 3
expect_json .verdict '"CE"'

# A save during a check ends that check, which then reports nothing.
derive newgame2.c mine.c 'int main() {' "int main() { fopen(\"$PWD/began\", \"w\"); for (;;);"
expect "the loop should have begun" soon test -e began
rm mine.c
sleep 0.3
derive newgame2.c mine.c
report 4
expect_json .verdict '"AC"'

kill -INT "$watching"
wait "$watching"
expect_equal "$? $(wc -l <reports)" '130 4'
expect_equal "$(<last.in)" "$input"
expect_equal "$(sort -u said | grep .)" '---- Save mine.c to check it again. Ctrl-C ends this. ----'
expect_tidy

# Each check has the cases of every --cases, as they are by then.
mkdir cases
malpan gen newgame2 --answer 1 --seed 1 | tee cases/a.in >other.in
echo '#1 7' >cases/a.out
echo 'print(1)' >one.py
: >reports
malpan check newgame2 one.py --watch --find-time 0 --json --cases cases --cases other.in --only-cases >reports 2>said &
watching=$!
report 1
expect_json '[.verdict, .cases]' '["AC",2]'
expect "the command should have both" contains "$(field .reproduce)" '--cases cases --cases other.in'
expect "the wrong answer file should be named" grep -q 'a.out says 7' said
malpan gen newgame2 --answer 5 --seed 1 >cases/b.in
echo '# saved' >>one.py
report 2
expect_json '[.verdict, .counterexample.case]' '["WA","b.in"]'
kill -INT "$watching"
wait "$watching"
expect_tidy
