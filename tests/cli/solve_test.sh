#!/usr/bin/env bash
# solve, validate and rules on one input.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"
example=$MALPAN_SOURCE/examples/newgame2.in

# What a judge expects, and nothing else.
malpan solve 17837 <"$example" >answer 2>errors
expect 'the answer and a newline' cmp answer <(echo 2)
expect 'no messages' [ ! -s errors ]
run malpan --json solve newgame2 - <"$example"
expect_out '{"game":"newgame2","answer":2}'
cp "$example" ./-odd
run malpan solve newgame2 -- -odd
expect_out 2

# Full boards.
run malpan solve platforms --board 5x5 --a 2,0 --b 2,4 --json
expect_out '{"game":"platforms","answer":15,"winner":"A"}'
run malpan solve landgrab --board=5×5 --a '2, 0' --b 2,4 --json
expect_out '{"game":"landgrab","answer":8}'
run malpan solve 92345 --board 6x7
expect_out 38

run malpan solve landgrab --board 3x3 --a '[2,2]'
expect_out "$(malpan solve landgrab --board 3x3)"

# The turn limit.
printf '3 1\n0 0 0\n0 0 0\n0 0 0\n1 1 1\n' >endless.in
run malpan solve newgame2 "$example" --max-turns 1
expect_out -1
run malpan solve newgame2 endless.in --max-turns none --json
expect_out '{"game":"newgame2","answer":-1,"cycle":{"start":1,"length":4}}'

# A table's row states its own result.
run malpan solve platforms <<<'[[1,1]]	[0,0]	[0,1]	1'
expect_equal "$status $out $err" '0 1 '
run malpan solve platforms <<<'[[1,1]]	[0,0]	[0,1]	4'
expect_equal "$status $out" '0 1'
expect_in_err 'the row gives the result 4, but the answer is 1'
run malpan solve platforms <<<$'입력값 〉 [[1,1]], [0,0], [0,1]\n기댓값 〉 7'
expect_in_err 'the result 7, but the answer is 1'

# Bad input: the caret goes by columns on the screen, and the position by characters.
echo '입력값 〉 [[1,2]], [0,0], [0,1]' >bad.in
run malpan solve platforms bad.in
expect_equal "$status $out" '2 '
expect_equal "$err" "malpan: bad.in:1:11: expected 1 for a tile, 0 for none, or a closing ']', but found '2'
    입력값 > [[1,2]], [0,0], [0,1]
                 ^"
run malpan solve platforms absent.in
expect_status 2
expect_in_err 'cannot read absent.in: No such file'
run malpan solve platforms .
expect_in_err 'cannot read .: Is a directory'
run malpan solve platforms $'a\033[2Jb'
expect_in_err 'cannot read a<U+001B>[2Jb'
run malpan solve platforms <&-
expect_status 2
run malpan solve platforms /dev/zero
expect_in_err '/dev/zero:1:1: expected a board'
run malpan solve newgame2 < <(yes '')
expect_in_err 'limit of 16 MiB'

# A failed write is never a success.
for words in 'solve platforms --board 2x2' 'replay platforms --board 2x2' 'rules landgrab' \
    'analyze platforms --board 2x2' 'validate platforms --board 9x9' --help --version \
    'solve platforms --batch'; do
    if [ -w /dev/full ]; then
        run sh -c "echo AB | malpan $words >/dev/full"
        expect_equal "$status $err" '2 malpan: cannot write the output: No space left on device'
    fi
    run sh -c "echo AB | malpan $words >&-"
    expect_status 2
done

# validate
run malpan validate newgame2 "$example"
expect_status 0
run malpan validate newgame1 endless.in
expect_status 1
expect_out $'N is 3, and the contest allows 4 to 12.\nK is 1, and the contest allows 4 to 10.'
run malpan validate platforms --board 5x6
expect_equal "$status $out" '1 The board has 6 columns, and the contest allows 1 to 5.'
run malpan validate platforms bad.in
expect_equal "$status $out" '2 '

# The example under each game's rules is a contest input with the answer that it is said to have.
for game in newgame1 newgame2 platforms landgrab; do
    run malpan rules "$game"
    sed '1,/^For example/d' <<<"$out" >rules.in
    expect_in_out "the answer to this input is $(malpan solve "$game" rules.in):"
    run malpan validate "$game" rules.in
    expect_status 0
done

# A printed board is a start like any other, and a number is a result only in that column.
run malpan solve platforms <<<$'     0  1  2\n  0  .  .  .\n  1  # [A] B\n  2  .  .  .'
expect_out "$(malpan solve platforms <<<$'...\n#AB\n...')"
expect_in_err 'is read as a start'
run malpan solve platforms --batch <<<$'board,aloc,bloc,result,note\n[[1,1]],[0,0],[0,1],,7\n[[1,1]],[0,0],[0,1],9,'
expect_equal "$out $err" $'1\n1 malpan: input 2: warning: the row gives the result 9, but the answer is 1'
run malpan solve platforms <<<$'board\taloc\tbloc\ttime\n[[1,1]]\t[0,0]\t[0,1]\t9'
expect_equal "$out $err" '1 '
