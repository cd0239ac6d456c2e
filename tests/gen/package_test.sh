#!/usr/bin/env bash
# malpan gen --package: the layout is the format's, the programs in it work, and nothing is lost.
# shellcheck source=support/shell.sh
source "$MALPAN_SOURCE/tests/support/shell.sh"

contents() { find "$1" -type f -exec cksum {} + | sort -k 3; }

letters() { grep -o '[[:alnum:]]' | tr -d '\n'; }

refused() {
    run malpan gen "${@:2}"
    expect_equal "$status $out" '2 '
    expect_in_err "$1"
}

# ---- The legacy format's own rules ----

expect_layout() {
    local name='[a-zA-Z0-9][a-zA-Z0-9_.-]{0,253}[a-zA-Z0-9]' file
    local places="problem\.(yaml|html)|\.timelimit|problem_statement/problem\.(en|ko)\.tex"
    places+="|data/(sample|secret)/$name\.(in|ans|desc)|data/sample/[0-9]\.(in|ans)"
    places+="|(input_validators|submissions/accepted)/$name\.(cpp|py)"
    expect_equal "$(find "$1" ! -type d -printf '%P\n' | grep -vxE "$places")" ''
    expect_equal "$(find "$1" -name '*.in' | sed 's/in$/ans/' | sort)" \
        "$(find "$1" -name '*.ans' | sort)"
    # UTF-8 with no mark, line feeds alone, and one at the end of every file.
    expect_equal "$(grep -rlaxv '.*' "$1")$(grep -rlE $'\r|\xef\xbb\xbf' "$1")" ''
    expect_equal "$(find "$1" -type f -exec tail -qc 1 {} + | wc -l)" "$(find "$1" -type f | wc -l)"
    expect_equal "$(grep -v '^#' "$1/problem.yaml" | cut -d: -f1 | xargs)" 'name uuid'
    expect 'the uuid is one' grep -qxE 'uuid: [0-9a-f]{8}-[0-9a-f]{4}-8[0-9a-f]{3}-8[0-9a-f]{3}-[0-9a-f]{12}' \
        "$1/problem.yaml"
    expect 'the time limit is a number' grep -qxE '[1-9][0-9]*' "$1/.timelimit"
    expect 'a Korean font is asked for' grep -q 'setmainfont' "$1/problem_statement/problem.ko.tex"
    # The page has the words of both statements, and nothing of TeX.
    expect_equal "$(grep -c '[\\{}%$]' "$1/problem.html") $(grep -c '<h[12]>' "$1/problem.html")" '0 6'
    expect_equal "$(sed '1,3d; s/<[^>]*>//g' "$1/problem.html" | letters)" \
        "$(for file in "$1"/problem_statement/problem.{ko,en}.tex; do
            sed -E '/problemname/,$!d; s/\{itemize\}|\\[a-z]+//g' "$file"
        done | letters)"
    for file in "$1"/problem_statement/problem.{en,ko}.tex; do
        expect_equal "$(grep -c '^\\problemname{' "$file") $(grep -c '^\\section' "$file")" '1 2'
    done
    expect "the name is the statement's" grep -qxF \
        "\\problemname{$(sed -n 's/^name: //p' "$1/problem.yaml")}" "$1"/problem_statement/*.en.tex
    expect_equal "$(grep -rilE '@|baekjoon|programmers|codetree|백준|프로그래머스' "$1")" ''
    expect_equal "$(cksum "$1"/data/*/*.in | cut -d' ' -f1,2 | sort | uniq -d)" ''
}

# ---- Its programs, on its data ----

as_numbers() {
    jq -Rr '"[\(.)]" | fromjson | [.[0], .[0][0] | length], .[0][], .[1], .[2] | join(" ")'
}

for game in newgame1 newgame2 platforms landgrab; do
    run malpan gen $game --package "teacher's/$game/"
    expect_status 0
    mv "teacher's/$game" .
    secret=("$game"/data/secret/*.in) inputs=("$game"/data/{sample,secret}/*.in)
    expect "the report counts them" contains "${out//$'\n'/ }" "3 samples, ${#secret[@]} secret"
    expect_equal $((${#inputs[@]} - ${#secret[@]})) 3
    expect_layout $game

    # The secret data is the test set, which gen/suite holds to every known mistake.
    malpan gen $game --suite $game-set >/dev/null
    if [[ $game == newgame? ]]; then form='cat'; else form=as_numbers; fi
    expect "$game has the whole set" cmp <(cat "${secret[@]}") <(cat $game-set/*.in | $form)

    strict=(-std=c++11 -Wall -Wextra -Wno-unused-result -Werror)
    expect "the validator builds" c++ "${strict[@]}" -o $game-validator $game/input_validators/*.cpp
    expect "the solution builds" c++ "${strict[@]}" -O1 -o solution $game/submissions/accepted/*.cpp
    statuses=$(for input in "${inputs[@]}"; do
        ./$game-validator <"$input"
        echo $?
    done)
    expect_equal "$(sort -u <<<"$statuses")" 42
    expect_equal "$(for input in "${inputs[@]}"; do ./solution <"$input"; done)" \
        "$(cat "${inputs[@]/%.in/.ans}")"
    run malpan check $game $game/submissions/accepted/*.py --json --only-cases \
        --cases $game/data/sample --cases $game/data/secret --time-limit "$(<$game/.timelimit)"
    expect_json '[.verdict, .cases, .notes]' "[\"AC\",${#inputs[@]},[]]"
done
expect_equal "$(grep -h ^uuid ./*/problem.yaml | sort -u | wc -l)" 4
run malpan check landgrab landgrab/submissions/accepted/*.cpp --count 0 --json
expect_json '[.verdict, .notes]' '["AC",[]]'

# ---- The validators are strict ----

# invalid GAME FAULT: standard input is refused, for that reason.
invalid() {
    run "./$1-validator"
    expect_status 43
    expect_in_err "$2"
}

# Each row is a game, an edit of its first sample, and the fault.
while IFS='|' read -r game edit fault; do
    invalid "$game" "$fault" < <(sed "$edit" "$game/data/sample/1.in")
done <<'END'
newgame1|1s/^/ /|line 1: expected a number
newgame1|1s/^/0/|leading zero
newgame1|1s/^/+/|expected a number
newgame1|2s/ /  /|line 2: expected a number
newgame1|2s/ /\t/|expected one space
newgame1|3s/$/ /|line 3: expected a line feed
newgame1|s/$/\r/|expected a line feed
newgame1|$G|something follows
newgame1|$d|expected a number
newgame2|1s/.*/3 4/|out of range
newgame2|1s/.*/13 4/|too large
newgame2|1s/.*/4 3/|out of range
newgame2|1s/.*/4 11/|too large
newgame2|1s/.*/4294967300 4/|too large
newgame2|2s/^./3/|out of range
newgame2|$s/^./0/|out of range
newgame2|$s/ . / 5 /|out of range
newgame2|$s/.$/0/|out of range
newgame2|$s/.$/5/|out of range
newgame2|8h;$g|line 9: two pieces start on one cell
platforms|1s/^/0/|leading zero
platforms|1s/.*/6 3/|out of range
platforms|1s/.*/2 0/|out of range
platforms|2s/^./2/|out of range
platforms|2s/$/ /|expected a line feed
platforms|$s/.*/2 0/|out of range
platforms|$s/.*/0 3/|out of range
platforms|4s/.*/1 1/|line 4: a player starts where there is no tile
platforms|$s/.*/1 1/|line 5: a player starts where there is no tile
platforms|$G|something follows
landgrab|$s/.*/0 0/|the players start on one tile
END
for game in newgame2 platforms; do
    invalid $game 'expected a line feed' < <(head -c -1 $game/data/sample/1.in)
    invalid $game 'expected a number' </dev/null
done

# ---- Files in the way ----

whole=$(contents newgame2)
echo '// mine' | tee -a newgame2/submissions/accepted/*.cpp >/dev/null
echo 'license: cc0' >>newgame2/problem.yaml
edited=$(contents newgame2)
refused 'newgame2/problem.yaml exists already' newgame2 --package newgame2
refused 'looks like part of another set' newgame1 --package newgame2 --force
expect_equal "$(contents newgame2)" "$edited"
echo mine >newgame2/data/secret/mine.in
run malpan gen newgame2 --package newgame2 --force
expect_status 0
expect_equal "$(contents newgame2 | grep -v /mine.in) $(<newgame2/data/secret/mine.in)" "$whole mine"

mkdir blocked
echo mine >blocked/submissions
refused 'cannot make the folder blocked/submissions' newgame2 --package blocked
expect_equal "$(ls -A blocked) $(<blocked/submissions)" 'submissions mine'

mkdir empty
for name in '' empty/. empty/New empty/new-game; do
    refused 'only a to z and 0 to 9' newgame2 --package "$name"
done
refused '--suite' newgame2 --package empty/one --suite empty/two
refused '--size' newgame2 --package empty/one --size 4

# ---- Being stopped ----

run bash -c 'ulimit -f 1; exec malpan gen newgame2 --package empty/above/full'
expect_status 2
expect_in_err 'cannot write empty/above/full/'
expect_equal "$(ls -A empty)" ''

# The signal is sent as soon as there is a folder.
mv newgame2 before
malpan gen newgame2 --package newgame2 >/dev/null &
until [ -e newgame2 ] || ! kill -0 $! 2>/dev/null; do :; done
kill -TERM $! 2>/dev/null
wait $!
expect_equal "$(contents newgame2)" "$whole"

run malpan gen newgame2 --package more --count 5 --seed 1
random=(more/data/secret/*-random.in)
expect_equal "$status ${#random[@]}" '0 5'
