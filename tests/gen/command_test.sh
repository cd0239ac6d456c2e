#!/usr/bin/env bash
# malpan gen, as it is typed.
# shellcheck source=support/shell.sh
source "$MALPAN_SOURCE/tests/support/shell.sh"
games=(newgame1 newgame2 platforms landgrab)

# ---- Random inputs ----

# People keep seeds in place of files, so these must never change, on any platform.
expect_equal "$(malpan gen newgame1 --seed 1 --count 200 | cksum)" "3787421213 38658"
expect_equal "$(malpan gen newgame2 --seed 2 --count 200 --red 10 | cksum)" "503760720 38401"
expect_equal "$(malpan gen platforms --seed 3 --count 200 | cksum)" "2767040605 10270"
expect_equal "$(malpan gen landgrab --seed 4 --count 200 --size 9x7 | cksum)" "4070749467 32000"
expect_equal "$(malpan gen platforms --seed 5 --answer 16 | cksum)" "1538812753 76"

for game in "${games[@]}"; do
    expect_equal "$(malpan gen "$game" --count 50 | malpan solve "$game" --batch | wc -l)" 50
    expect "without a seed, inputs differ" \
        [ "$(malpan gen "$game" --count 9)" != "$(malpan gen "$game" --count 9)" ]
    for seed in {1..10}; do
        malpan gen "$game" --seed "$seed" >input
        run malpan validate "$game" input
        expect_status 0
    done
    run malpan gen "$game" --count 0
    expect_status 0
    expect_out ""
done

run malpan gen newgame2 --seed 1 --size 2 --pieces 4 --red 100
expect_equal "$(head -n 3 <<<"$out")" $'2 4\n1 1\n1 1'
run malpan gen newgame2 --seed 1 --size 100 --red 20 --blue 50
colours=$(sed -n 2,101p <<<"$out")
expect "about a fifth are red" [ $((($(tr -dc 1 <<<"$colours" | wc -c) + 100) / 200)) = 10 ]
expect "about half are blue" [ $((($(tr -dc 2 <<<"$colours" | wc -c) + 250) / 500)) = 10 ]
run malpan gen newgame1 --seed 1 --pieces 10000
expect_equal "${out%%$'\n'*}" "100 10000"
run malpan gen platforms --seed 1 --board 2x3
expect_in_out "[[1,1,1],[1,1,1]], ["
run malpan gen landgrab --seed 1 --size 4 --holes 100
expect_equal "$(tr -dc 1 <<<"${out%%]]*}")" 11

# ---- Wrong usage ----

refused() {
    local reason=$1
    shift
    run malpan gen "$@"
    expect_status 2
    expect_out ""
    expect_in_err "$reason"
}
refused "is square" newgame2 --size 4x5
refused "need a cell each" newgame2 --size 3 --pieces 10
refused "need a tile each" landgrab --size 1
refused "more than 100" newgame2 --red 60 --blue 41
refused "--holes does not apply" newgame2 --holes 10
refused "--board does not apply" newgame2 --board 4x4
refused "--all-starts does not apply" newgame2 --board 4x4 --all-starts
refused "--pieces does not apply" platforms --pieces 4
refused "--size" platforms --size 17
refused "--size" platforms --size ""
refused "--size" newgame1 --size big
refused "--count" platforms --count -1
refused "--seed" platforms --seed 99999999999999999999
refused "only with --board" platforms --all-starts
refused "only with --suite" platforms --force
refused "only with --answer" newgame1 --max-turns 5
refused "together" platforms --suite cases --answer 3
refused "name of a folder" platforms --suite ""

if [ -w /dev/full ]; then
    run bash -c 'malpan gen platforms --count 1000000000000 >/dev/full'
    expect_status 2
fi

# ---- A given answer ----

while read -r game answer options; do
    read -ra more <<<"$options"
    malpan gen "$game" --answer "$answer" --seed 1 --count 2 --time-limit 600 "${more[@]}" >found
    run malpan solve "$game" --batch found
    expect_out "$answer"$'\n'"$answer"
done <<'END'
newgame1 1
newgame1 77
newgame1 -1 --size 4 --pieces 10
newgame2 250 --size 8
newgame2 -1
platforms 0
platforms 17
platforms 7 --board 3x3
landgrab 14
END
run malpan gen newgame2 --answer 20 --seed 1 --size 6 --blue 0
expect "the search keeps to the density" lacks "$(sed -n 2,7p <<<"$out")" 2

refused "--max-turns allows" newgame2 --answer 1001
refused "from 1, or -1" newgame2 --answer 0
refused "Fewer than four" newgame2 --answer 5 --pieces 3
refused "all blue" newgame1 --answer 5 --blue 100
refused "never negative" platforms --answer -1
refused "too few tiles" platforms --answer 25
refused "too few tiles" landgrab --answer 3 --size 2x2

# There are tiles enough for 15 moves, yet no start has that answer.
longest=$(malpan gen platforms --board 4x4 --all-starts | malpan solve platforms --batch | sort -n | tail -n 1)
expect_equal "$longest" 14
run malpan gen platforms --board 4x4 --answer 15 --seed 1 --time-limit 1
expect_status 3
expect_out ""
expect_in_err "the nearest was"

# ---- Every start ----

# Burnside's lemma gives the counts: the mean, over the board's symmetries, of the number of starts
# that each leaves in place. On 3x3 that is (81 + 3 * 1 + 4 * 9) / 8.
while read -r game board count; do
    run malpan gen "$game" --board "$board" --all-starts
    expect_equal "$(wc -l <<<"$out") $(sort -u <<<"$out" | wc -l)" "$count $count"
done <<'END'
platforms 1x1 1
platforms 1x2 2
platforms 2x3 10
platforms 3x3 15
landgrab 3x3 12
platforms 8x8 528
END

# No answer is lost by leaving the others out.
for a in {0..2},{0..3}; do
    for b in {0..2},{0..3}; do
        echo "[[1,1,1,1],[1,1,1,1],[1,1,1,1]], [$a], [$b]"
    done
done >every
expect_equal "$(malpan gen platforms --board 3x4 --all-starts | malpan solve platforms --batch | sort -u)" \
    "$(malpan solve platforms --batch every | sort -u)"
