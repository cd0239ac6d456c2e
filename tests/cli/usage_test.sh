#!/usr/bin/env bash
# Help, and what is said to a command line that is wrong.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"

run malpan --version
expect 'a version' grep -qE '^malpan [0-9]+\.[0-9]+\.[0-9]+$' <<<"$out"
run malpan
expect_equal "$status $out" '2 '
expect_in_err 'Usage:'

for command in solve replay validate rules analyze play gen check; do
    run malpan --help
    expect_in_out "  $command "
    run malpan "$command" --help
    expect_status 0
    expect_in_out "  malpan $command "
    expect_out "$(malpan help "$command")"
    expect_out "$(malpan -h "$command" platforms)"
done

while IFS='|' read -r words message; do
    read -ra words <<<"$words"
    run malpan "${words[@]}" </dev/null
    expect_equal "$status $out" '2 '
    expect_in_err "$message"
done <<'CASES'
slove platforms|did you mean 'solve'?
analyse platforms|did you mean 'analyze'?
frobnicate|no command 'frobnicate'; see malpan --help
platforms solve|a command comes before the game
solve|solve needs a game: newgame1 (17780)
solve platfrom|did you mean 'platforms'?
solve newgame|did you mean 'newgame1'?
solve 새로운 게임 2 a b|'b' is one argument too many
solve 17873|did you mean '17837'?
solve input.txt|no game 'input.txt'. The games are
solve platforms a b|'b' is one argument too many
rules platforms a|'a' is one argument too many
solve platforms --jsn|did you mean --json?
solve platforms --time 3|did you mean --time-limit?
solve platforms --js|did you mean --json?
solve platforms -json|did you mean --json?
solve platforms -x|no option -x
solve platforms --html a|solve has no option --html
solve platforms --json=yes|--json takes no value
solve platforms --board|--board needs a value
replay platforms --html --json|--html needs a value
solve platforms --lang fr|--lang takes en or ko
solve platforms --board 5|--board takes RxC
solve platforms --board 17x2|limit of 16
solve platforms --board 0x2|--board takes RxC
solve platforms --board 2x2 --b 0,2|--b is off the board
solve platforms --board 2x2 a.in|give one or the other
solve platforms --board 2x2 --batch|cannot be used together
solve platforms --a 0,0|need --board
solve landgrab --board 1x1|different tiles
solve newgame1 --board 4x4|two-player games
solve platforms --max-turns 5|is for the newgames
solve newgame1 --max-turns 0|above 0, or none
solve newgame1 --max-turns 99999999999999999999|above 0, or none
solve newgame1 --threads 0|from 1 to 256
solve newgame1 --memory 1G|--memory takes a whole number
solve newgame1 --time-limit nan|seconds above 0
solve newgame1 --time-limit -1|seconds above 0
replay newgame1 --turns 5-3|rising range
replay newgame1 --turns 0|rising range
analyze newgame2|no choices to analyze
CASES

# A game goes by the names that people know, with or without quotes.
while IFS='=' read -r name game; do
    read -ra words <<<"$name"
    malpan gen "$game" --seed 1 >game.in
    run malpan solve "$name" game.in --json
    expect_json .game "\"$game\""
    run malpan solve "${words[@]}" game.in --json
    expect_json .game "\"$game\""
    run malpan solve "${words[@]}" - --json <game.in
    expect_json .game "\"$game\""
done <<'NAMES'
NewGame2=newgame2
new-game_1=newgame1
New Game=newgame1
New Game 2=newgame2
새로운 게임=newgame1
새로운게임 2=newgame2
새로운 게임 2=newgame2
이상한 윷놀이=newgame2
사라지는 발판=platforms
사라지는발판=platforms
Disappearing Platforms=platforms
땅따먹기=landgrab
NAMES

# What is quoted hides nothing, and cannot steer the terminal.
run malpan solve platforms $'\u009b2J\e[1m\xff한\u200b.in\r'
on_posix && stray='<0xFF>' || stray=$'\ufffd'
expect_in_err "cannot read <U+009B>2J<U+001B>[1m${stray}한<U+200B>.in<U+000D>: "
run malpan solve platforms $'\u2013json'
expect_in_err '<U+2013>json'
run malpan solve platforms --threads $'\u00a02'
expect_in_err "'<U+00A0>2'"
run malpan solve platforms <<<$'[[1]], [0,0], [0,0] \u3164'
expect_equal "$(tail -n 2 <<<"$err")" '    [[1]], [0,0], [0,0] <U+3164>
                        ^'

# The flag comes before the environment.
run env LANGUAGE=en LC_ALL=C malpan rules platforms --lang ko
expect_in_out 발판
run env LANGUAGE=ko LC_ALL=ko_KR.UTF-8 malpan rules platforms --lang en
expect 'English' lacks "$out" 발판
run env LANGUAGE=ko LC_ALL=C malpan rules platforms
expect 'English' lacks "$out" 발판

run env POSIXLY_CORRECT=1 malpan --board 3x3 solve --threads 1 platforms --json
expect_json .game '"platforms"'
