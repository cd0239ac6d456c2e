#!/usr/bin/env bash
# Progress, colour and Ctrl-C, on a real terminal.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"

terminal() { tmux -S "$scratch/socket" -f /dev/null "$@"; }
tidy_up() { terminal kill-server; }
enter() { terminal send-keys "clear; $1; echo status \$?" Enter; }
shows() {
    for _ in $(seq 600); do
        out=$(terminal capture-pane -p -e)
        [[ $out =~ $1 ]] && return 0
        sleep 0.1
    done
    return 1
}

terminal new-session -d -x 100 -y 40 "env PATH='$PATH' PS1= bash --norc"
enter 'malpan replay platforms --board 2x2'
expect 'the replay ends' shows 'answer is 2.*status 0'
expect_in_out $'\033[48;5;'
enter 'NO_COLOR=1 malpan replay platforms --board 1x2'
expect 'the replay ends' shows 'answer is 1.*status 0'
expect 'no colour' lacks "$out" $'\033'

# The subshell outlives the interrupt, to print the status.
terminal send-keys "clear; (trap : INT; malpan solve platforms --board 15x16 --b 9,12 --memory 32 >answer; echo status \$?)" Enter
expect 'progress is shown' shows '[0-9.]+ s, [0-9.]+M positions a second: .* [0-9]+ to [0-9]+ moves'
terminal send-keys C-c
expect 'the bounds are reported' shows 'interrupted; proved so far: .* moves.*status 130'
expect 'progress is wiped' lacks "$out" 'positions a second'
expect 'no answer is printed' [ ! -s answer ]

enter 'malpan solve platforms'
expect 'it says what it waits for' shows 'Paste the input'
terminal send-keys 'A.B' Enter C-d
expect 'a typed input is read' shows $'\n2\nstatus 0'
