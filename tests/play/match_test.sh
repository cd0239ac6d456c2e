#!/bin/bash
# Playing a two-player game against the search.
# shellcheck source=tests/play/screen.sh
. "$MALPAN_SOURCE/tests/play/screen.sh"

# play_best GAME BOARD FIRST: makes every other move of the replay, from the first or the second,
# and expects the opponent to make the rest.
play_best() {
    local sentences way move
    mapfile -t sentences < <(malpan replay "$1" --board "$2" --brief | grep '^Move')
    for move in "${!sentences[@]}"; do
        if [ $((move % 2)) = "$3" ]; then
            read -r way _ <<<"${sentences[move]#* steps }"
            press "${way^}"
        fi
        see "${sentences[move]}"
    done
}

open 120 30 'malpan play platforms --board 3x3'
see 'You are A. Moves made: 0' 'Your move.'
press Up
see 'That way is closed.'
press u
see 'You have no move to take back.'
play_best platforms 3x3 0
see 'You win!' 'B has nowhere to step.' 'With best play from the start, A wins in 7 moves.'
press u
see 'Moves made: 6' 'Your move.'
press u
see 'Moves made: 4'
press r
see 'Moves made: 0'
see_line '^ 0 │ +A +│ +\. +│ +\. +│'
press s
see 'You are B. Moves made: 1'
quit

open 120 30 'malpan play platforms --board 3x3 --side b'
play_best platforms 3x3 1
see 'You lose.'
quit

open 120 30 'malpan play landgrab --board 4x4 --side B'
play_best landgrab 4x4 1
see 'The game is over.'
quit

# The hint gives what analyze gives, on the board and in words, and stays on from move to move.
start='platforms --board 5x5 --a 2,0 --b 2,4'
open 120 30 "malpan play $start"
see 'Your move.'
press h
# shellcheck disable=SC2086
mapfile -t lengths < <(malpan analyze $start --json | jq '.moves[].length')
expect_equal "${#lengths[@]}" 3
arrows=(↑ ↓ →)
for i in 0 1 2; do
    if [ $((lengths[i] % 2)) = 1 ]; then winner=A sign='\+'; else winner=B sign=-; fi
    see "${arrows[i]} $winner wins in ${lengths[i]} moves"
    see_line "│ +$sign${lengths[i]} +│"
done
see '→ A wins in 15 moves (best)'
press Right
see 'Moves made: 2' 'A wins in 13 moves (best)'
press h
see_no '(best)'
quit

# Stepping onto the opponent's tile loses, and the game that is lost is not called the answer.
open 120 30 'echo AB. | malpan play platforms'
see 'Your move.'
press Right
see 'You lose.' 'A has no tile to stand on.'
see_no 'answer'
quit

# A game may be over before it starts.
open 120 30 'malpan play platforms --board 1x1'
see 'You lose.' 'Moves made: 0'
press Left h u Enter s
see 'You win!'
quit

# A long search shows itself, and can be stopped, taken up again, cut short or left.
open 120 30 "$endless --side B"
see 'Thinking:' 'Proved so far'
resize 130 34
see_line '^.{100,}Moves made: 0$'
press Escape
see 'Stopped.'
press Space
see 'Thinking:'
press Enter
see 'Moves made: 1' 'last move was a guess' 'Your move.'
press h
see 'Esc stops it, or just make your move.'
press Escape
see 'From here, with best play:' ' ? '
press h Left
see 'Moves made: 2' 'Enter makes it guess'
press Escape
see 'Stopped.'
press Right
see 'Moves made: 3' 'Your move.'
press Left
see 'Moves made: 4' 'Thinking:'
press u
see 'Moves made: 3'
press Up
see 'Moves made: 4' 'Thinking:'
quit

open 80 24 "$endless --side B --time-limit 0.3"
see 'last move was a guess'
see_line '^ +0 +1 +2 .* 15$'
see_line '^ 15 '
quit
