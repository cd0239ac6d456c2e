#!/bin/bash
# What the commands really print in Korean. The catalogue cannot show a message that goes round it.
# shellcheck source=tests/support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"

# Names of commands, options, cases and mistakes stay as they are, but these words are only prose.
has_english() { grep -Eiq '(^| )(the|an|of|is|are|and|not|no|to|with|for|in|has|but|or|cannot) ' <<<"$1"; }
has_korean() { LC_ALL=C grep -q $'[\xea-\xed]' <<<"$1"; }
is_korean() { has_korean "$1" && ! has_english "$1"; }
is_english() { has_english "$1" && ! has_korean "$1"; }
width() { wc -L <<<"$1"; }

malpan gen newgame2 --size 4 --pieces 4 --answer 3 --seed 2 >ends.in
printf '2 1\n0 0\n0 0\n1 1 1\n' >repeats.in
printf '4 x\n' >bad.in
printf '[[1,1],[1]]\n' >short-row.in
printf '[[1,1]] [0,0] [0,1] 3\n' >claim.in
echo 'def solution(board, aloc, bloc): print(0)' >prints.py

while read -ra words; do
    run malpan "${words[@]}" --lang ko </dev/null
    expect "it should all be in Korean" is_korean "$out$err"
    expect "no placeholder should show" lacks "$out$err" '%'
    expect "no stop should come before a colon" lacks "$out$err" '다.:'
done <<END
--help
$(printf '%s --help\n' solve replay validate rules analyze play gen check draft)
$(printf 'rules %s\n' newgame1 newgame2 platforms landgrab)
slove
solve
solve chess
solve newgame2 --jsno
solve newgame2 missing.in
solve newgame2 bad.in
solve newgame2 bad.in --batch
solve newgame2 --max-turns 0
solve platforms short-row.in
solve platforms claim.in
solve platforms --board 17x17
solve platforms --board 16x16 --a 3,2 --b 11,14 --time-limit 0.05 --memory 16
solve landgrab --board 3x3 --proof proof.txt
replay newgame1 ends.in
replay newgame2 ends.in --turns 2-3
replay newgame2 repeats.in
replay newgame2 ends.in --html missing/page.html
replay platforms --board 3x3
replay landgrab --board 3x3
validate newgame2 ends.in
validate newgame2 repeats.in
validate platforms --board 6x6
analyze platforms --board 3x3
analyze landgrab --board 3x3 --starts
analyze newgame2 ends.in
play newgame2 ends.in
gen platforms --answer 99
gen platforms --suite cases
gen platforms --suite cases
check newgame2 --run false
check platforms prints.py
check platforms ends.in
END

# The choice: by flag or by locale, generated or not, wherever the program stands.
run malpan rules platforms
expect "English should be the default" is_english "$out"
cp "$MALPAN" elsewhere
run env -i LANG=ko_KR.UTF-8 ./elsewhere rules platforms
expect "the locale should choose Korean" is_korean "$out"
run env -i ./elsewhere --lang=ko rules platforms
expect "the flag should choose Korean" is_korean "$out"
run env LANGUAGE=ko malpan rules platforms --lang en
expect "the flag should win" is_english "$out"

# What programs read does not change.
for call in 'solve newgame2 ends.in' 'replay newgame2 ends.in --json' 'gen newgame2 --seed 1' \
    'replay platforms --board 3x3 --json' 'analyze landgrab --board 3x3 --json'; do
    read -ra words <<<"$call"
    run malpan "${words[@]}" --lang ko
    expect_status 0
    expect_out "$(malpan "${words[@]}")"
done

# Columns line up, by wc's measure of a wide character and not the program's.
run malpan check --help --lang ko
expect "help should fit 80 columns" [ "$(width "$out")" -le 80 ]

printf '입력값 〉 [[1, 7]], [0, 0], [0, 0]\n' >wide.in
run malpan solve platforms wide.in --lang ko
mapfile -t lines <<<"$err"
expect_equal "$(width "${lines[2]%^}")" "$(width "${lines[1]%%7*}")"

# The last board's title, after two others, starts two columns before its row numbers.
run malpan check newgame2 "$MALPAN_SOURCE/examples/learner.py" --lang ko --find-time 0
expect "the diagnosis should be in Korean" is_korean "$out"
title='이 코드에서는'
mapfile -t lines < <(grep -m1 -A2 " $title\$" <<<"$out")
expect_equal "$(width "${lines[0]%"$title"}")" "$(width "${lines[2]%  1  *}")"
