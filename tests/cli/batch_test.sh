#!/usr/bin/env bash
# solve --batch: order, streaming, and what is kept when it stops.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"

for game in newgame2 platforms landgrab; do
    malpan gen "$game" --seed 1 --count 3000 >many.in
    malpan solve "$game" --batch --threads 1 many.in >one.out
    expect 'an answer for each input' [ "$(wc -l <one.out)" -eq 3000 ]
    for threads in 2 7; do
        run malpan solve "$game" --batch --threads "$threads" --json many.in
        expect_equal "$(jq .answer <<<"$out")" "$(<one.out)"
    done
done

# Slow inputs among quick ones keep their places.
for seed in 1 2 3; do
    malpan gen platforms --board 7x6 --seed "$seed"
    malpan gen platforms --seed "$seed" --count 4
done >mixed.in
run malpan solve platforms --batch --threads 3 --memory 1 mixed.in
expect_out "$(while read -r line; do malpan solve platforms <<<"$line"; done <mixed.in)"

run malpan solve platforms --batch <<<$'A.\n.B\n\nAB\n\n[[1]] [0,0] [0,0] 5'
expect_out $'2\n1\n0'
expect_in_err 'input 3: warning'
run malpan solve platforms --batch <<<$'A..\n\n.#B\n\n...\n\nA..\n\n..B'
expect_equal "$status $out" '2 '
expect_in_err 'in a batch ends at a blank line'
run malpan solve platforms --batch </dev/null
expect_equal "$status $out" '0 '

huge=$(malpan gen platforms --board 15x16 --holes 0 --seed 1)
for threads in 1 3; do
    # The answers before a bad input are kept.
    malpan gen platforms --seed 2 --count 200 >good.in
    run malpan solve platforms --batch --threads "$threads" < <(cat good.in - good.in <<<'[[1,x]]')
    expect_status 2
    expect_out "$(malpan solve platforms --batch good.in)"
    expect_in_err '<stdin>:201:5: input 201: expected'

    # So are those before one that is too hard.
    printf 'AB\n\n%s\nAB\n' "$huge" >hard.in
    run malpan solve platforms --batch --threads "$threads" --time-limit 1 hard.in
    expect_equal "$status $out" '3 1'
    expect_in_err 'input 2: the time limit was reached; proved so far:'

    # The time limit holds for input that never ends, and for input that never comes.
    run malpan solve platforms --batch --threads "$threads" --time-limit 0.2 < <(yes '[[1]] [0,0] [0,0]')
    expect_status 3
    expect_in_err "inputs answered: $(grep -c 0 <<<"$out")"
    on_posix || continue
    rm -f questions answers
    mkfifo questions answers
    run malpan solve platforms --batch --threads "$threads" --time-limit 0.2 --json 0<>questions
    expect_status 3
    expect_json '[.answer, .stopped]' '[null,"time-limit"]'

    # Each answer comes before the next input is written.
    malpan solve platforms --batch --threads "$threads" <questions >answers &
    exec 3>questions 4<answers
    for case in '[[1,1]] [0,0] [0,1]=1' '[[1,1],[1,1]] [0,0] [1,1]=2'; do
        echo "${case%=*}" >&3
        read -r -t 60 answer <&4
        expect_equal "$answer" "${case#*=}"
    done
    exec 3>&- 4<&-
    expect 'it ends with its input' wait $!
done
