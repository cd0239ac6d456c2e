#!/usr/bin/env bash
# solve --proof with malpan-verify, and solve --stats.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"

run malpan solve platforms --proof '증명 1.txt' <<<$'A.#\n..B'
expect_equal "$status $out" '0 4'
run malpan-verify '증명 1.txt'
expect_equal "$status $out" $'0 [[1,1,0],[1,1,1]], [0,0], [1,2]\n4'
run malpan-verify - < <(sed 's/$/ \r/' '증명 1.txt')
expect_status 0

for board in 1x1=0 5x5=21 6x6=34 6x7=38 7x7=45 8x8=62 9x9=77 10x10=98; do
    run malpan-verify - < <(malpan solve platforms --board "${board%=*}" --proof -)
    expect_equal "$status ${out#*$'\n'}" "0 ${board#*=}"
done

# What a release wrote stays valid.
for file in "$MALPAN_SOURCE"/tests/fuzz/fixtures/proofs/*; do
    run malpan-verify "$file"
    expect_status 0
done

# ---- Refusals ----

malpan solve platforms --board 5x5 --proof true.txt >/dev/null
while IFS='|' read -r change reason; do
    run malpan-verify - < <(sed "$change" true.txt)
    expect_equal "$status $out" '1 '
    expect_in_err "$reason"
done <<'CASES'
s/answer 21/answer 19/|A's strategy does not secure
s/answer 21/answer 23/|B's strategy does not hold
s/proof 2/proof 3/|only version 2
1d|not a certificate
$d|cut short
$a more|follows the end
3s/5 5/17 5/|line 3: expected 1 to 16 rows
4s/^1/0/|does not start on a tile
/^A:/a U|a move is illegal
/^A:/a D=99999999999999999999|no such lemma
CASES
# A limit without the dead ends, where there is none, and where it is not given.
run malpan-verify - <<<'malpan-proof 2 platforms 2 5  1 1 0 1 1  1 1 0 1 1  0 0  0 3  answer 6 A: RSDL.t0c'
expect_status 1
expect_in_err 'no dead end to drop'
run malpan-verify - < <(sed 's/t7dd92s7dd51/t7dd92-/' "$MALPAN_SOURCE/tests/fuzz/fixtures/proofs/8")
expect_status 1
expect_in_err "A's strategy does not secure"
run malpan-verify absent.txt
expect_status 1
expect_in_err 'cannot read'

run malpan solve landgrab --board 3x3 --proof new.txt
expect_status 2
expect_in_err 'only for platforms'
run malpan solve platforms --batch --proof new.txt </dev/null
expect_status 2
echo AB >board.in
run malpan solve platforms board.in --proof ./board.in
expect_equal "$status $(<board.in)" '2 AB'

# A certificate that is not finished replaces nothing.
echo old >kept.txt
run malpan solve platforms --board 15x16 --b 9,12 --time-limit 0.1 --proof kept.txt --force
expect_equal "$status $out $(<kept.txt)" '3  old'
run malpan solve platforms --board 11x11 --memory 1 --threads 1 --proof kept.txt --force
expect_equal "$status $out $(<kept.txt)" '3 117 old'
expect_in_err 'raise --memory'

# ---- --stats ----

run malpan solve platforms --board 8x8 --stats --threads 1
expect_out 62
positions=${err%% *}
expect 'the work is told' grep -qE '^[0-9]+ positions, [0-9.]+ seconds, [0-9.]+ MB' <<<"$err"
run malpan solve platforms --board 8x8 --stats --threads 1 --json
expect_json '.stats | [.positions, .seconds > 0, .memory > 500000]' "[$positions,true,true]"
expect_equal "$err" ''
run malpan solve platforms --board 8x8 --stats --json --proof -
expect_in_err ' positions, '
run malpan solve platforms --batch --stats --threads 1 < <(malpan gen platforms --board 8x8 --seed 1 --count 3 | tee three.in)
total=${err%% *}
run malpan solve platforms --batch --stats --threads 1 --json three.in
expect_equal "$(jq -s 'map(.stats.positions) | add' <<<"$out")" "$total"
