#!/bin/bash
# Stepping through a newgame.
# shellcheck source=tests/play/screen.sh
. "$MALPAN_SOURCE/tests/play/screen.sh"

# The notes beside the board, with their line breaks undone.
tells() { contains "$(sed -E 's/^.*[│┐┤┘]//' <<<"$out" | tr -s ' \n' ' ')" "$1"; }
hear() { expect "the notes should say '$1'" eventually tells "$1"; }
board() { grep -o '^.*[│┐┤┘]' <<<"$out"; }

# Forwards, each move has the sentence that replay gives it; backwards, each board comes back.
open 170 30 'malpan play newgame2 short.in'
see 'Turn 0/3, move 0/9' 'q quit'
see_line '^ 4 │ +│ +│ 4↑ +│ 2→ +│'
boards=("$(board)")
mapfile -t sentences < <(malpan replay newgame2 short.in --brief)
for move in {1..9}; do
    press Right
    see "move $move/9"
    hear "${sentences[move - 1]}"
    eventually settled
    boards+=("$(board)")
done
hear "${sentences[9]}"
see 'from the bottom: 4↑ 3← 2→ 1→'
see_line '^ 2 │ +│ +│ 4↑3←2→1→│'
board_is() { [ "$(board)" = "${boards[$1]}" ]; }
press Right
for move in {8..0}; do
    press Left
    see "move $move/9"
    expect "the board after move $move should come back" eventually board_is "$move"
done

# A turn's step from the middle of a turn goes to that turn's edge.
while read -r move keys; do
    read -ra keys <<<"$keys"
    press "${keys[@]}"
    see "move $move/9"
done <<'END'
1 Left Right
4 Down
8 Down
4 Up
5 Right
4 Up
9 End
0 Home
9 PageDown
0 PageUp
8 g 2 Enter
4 1 Enter
9 g 9 9 9 9 9 9 9 9 9 9 9 9 Enter
5 g 1 Enter C-Right M-Down F9 Right
8 g 2 7 BSpace Enter
END
press g 1
see 'Go to turn (1 to 3): 1_'
press Escape
see_no 'Go to turn'
see 'move 8/9'

press Home + + + Space
see 'move 9/9  || 30 moves/s'
press '?'
see 'Back or forward by one move' 'Red ahead'
press '?'
hear 'The answer is 3.'
quit

# A run can be paused.
malpan gen newgame2 --size 12 --pieces 10 --answer 60 --seed 1 >long.in
open 80 24 'malpan play newgame2 long.in'
see 'Turn 0/60'
press + Space
see '>> 5 moves/s'
see_no 'Turn 0/60'
press Space
see '|| 5 moves/s'
quit

# The input may come down a pipe, or be left out.
open 170 30 'cat short.in | malpan play 17837'
see 'move 0/9'
press End
hear 'The answer is 3.'
quit
open 170 30 'malpan play newgame1'
see 'New Game' 'Turn 0/'
quit

# A game that never ends says so, and --max-turns cuts one short.
printf '2 1\n0 0\n0 0\n1 1 1\n' >repeats.in
open 170 30 'malpan play newgame2 repeats.in'
see 'Turn 0/3'
press End
hear 'repeats and never ends'
quit
open 170 30 'malpan play newgame2 short.in --max-turns 1'
see 'move 0/4'
press End
hear 'The answer is -1.'
quit

# On a large board the view follows the move, and can be scrolled away from it.
{
    echo 100 2
    for _ in {1..100}; do printf '0 %.0s' {1..100} && echo; done
    printf '1 1 1\n90 90 3\n'
} >large.in
open 80 24 'malpan play newgame2 large.in'
see 'Shift ←↑↓→ scroll'
see_line '^ +1 \.1→'
press Right Right
see_line '^ +89 .*\.2↑'
press S-Up S-Up S-Up S-Up
see_no '.2↑'
press Down
see_line '^ +88 .*\.2↑'
quit
