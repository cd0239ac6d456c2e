#!/usr/bin/env bash
# No output destroys an input, another output, or what a stream holds.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"
cp "$MALPAN_SOURCE/examples/newgame2.in" game.in
replay='malpan replay newgame2 game.in'
$replay --html page.html

# An input, under any of its names.
mkdir folder
ln game.in hard.in
ln -s game.in soft.in
ln -s .. folder/up
for name in game.in ./game.in "$PWD/game.in" folder/../game.in folder/up/game.in hard.in soft.in; do
    run malpan replay newgame2 game.in --html "$name"
    expect_status 2
    expect_in_err "$name is the"
done
for command in 'malpan replay newgame2 --html game.in <game.in' "$replay --html - >>game.in" \
    "$replay --html /dev/fd/3 3>>hard.in" "$replay --html /dev/stdout >>game.in" \
    'malpan solve newgame2 --batch game.in >>game.in' 'malpan validate newgame2 <game.in >>soft.in'; do
    run sh -c "$command"
    expect_status 2
    expect_in_err 'is the same file as the input'
done
expect 'the input is whole' cmp game.in "$MALPAN_SOURCE/examples/newgame2.in"

# A stream is added to, in order.
ln -s /dev/stdout stream
for ending in '/dev/stdout >>log' '/dev/stderr 2>>log' '/dev/fd/5 5>>log' '/dev/fd/5 5<>log' \
    '/dev/fd/../fd/1 >>log' 'stream >>log' '/dev/stdout | cat >>log'; do
    echo earlier >log
    run sh -c "$replay --html $ending"
    expect "$ending adds to the log" cmp log <(echo earlier && cat page.html)
done
run sh -c "{ echo earlier; $replay --html /dev/stdout --brief; echo later; } >log"
expect 'in order' cmp log <(echo earlier && cat page.html && $replay --brief && echo later)
for ending in 'log >>log' 'log 2>>log'; do
    echo earlier >log
    run sh -c "$replay --html $ending"
    expect_equal "$status $(head -n 1 log)" '2 earlier'
    expect_equal "$(cat log - <<<"$err" | grep -c 'log is the same file as standard')" 1
done

# A link that leads nowhere yet stays a link.
ln -s ../made.html folder/second
ln -s folder/second first
run $replay --html first
expect 'the links stay' test -L first -a -L folder/second
expect 'the page is at their end' cmp made.html page.html
chmod 640 made.html
run $replay --html first
expect_equal "$(find made.html -perm 640)" made.html

# The refusal comes before the work, and this search would never end.
ln -s loop loop
for name in absent/page.html absent/ folder game.in/page.html loop /dev/fd/77 /dev/stdin '' \
    "$(printf 'n%.0s' {1..300})"; do
    run timeout 60 malpan replay platforms --board 16x16 --html "$name" </dev/null
    expect_status 2
    expect_in_err "cannot write $name"
done
expect_equal "$(find . -name '.malpan-*')" ''
