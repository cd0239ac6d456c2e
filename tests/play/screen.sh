# Sourced by the tests of `malpan play`: a real terminal, in a tmux server of the test's own.
# Nothing here sleeps for a set time; it waits for what the screen should come to show.
# shellcheck shell=bash
# shellcheck source=tests/support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"

patience=60 # seconds, which only a failing test uses up
terminal() { tmux -u -f /dev/null -S "$scratch/tmux" "$@"; }
tidy_up() { terminal kill-server 2>/dev/null; }
terminal new-session -d -s keeper cat \; set -g status off \; set -g default-terminal screen-256color

# open COLUMNS ROWS COMMAND: types the command at a new shell, which reports how it ends.
open() {
    ran=$3
    terminal kill-session -t play 2>/dev/null
    terminal new-session -d -s play -x "$1" -y "$2" -c "$scratch" \
        env PATH="$PATH" PS1='[status $?] ' HISTFILE= bash --norc --noprofile
    see '[status 0]'
    enter "clear; $3"
}

press() { terminal send-keys -t play "$@"; }
enter() { press -l "$1" && press Enter; }
resize() { terminal resize-window -t play -x "$1" -y "$2"; }
state() { terminal display-message -p -t play "#{$1}"; }
# The process that the shell is running.
program() { pgrep -P "$(state pane_pid)"; }

# eventually COMMAND...: tries until it succeeds, with the screen in $out each time.
eventually() {
    local deadline=$((SECONDS + patience))
    while out=$(terminal capture-pane -p -t play) && ! "$@"; do
        if [ "$SECONDS" -ge "$deadline" ]; then
            patience=3
            return 1
        fi
        sleep 0.02
    done
}

shows() { contains "$out" "$1"; }
hides() { lacks "$out" "$1"; }
# The screen is no longer being drawn.
settled() { [ "$out" = "$(terminal capture-pane -p -t play)" ]; }
matches() { grep -Eq "$1" <<<"$out"; }

see() {
    local text
    for text; do
        expect "the screen should show '$text'" eventually shows "$text"
    done
}
see_no() { expect "the screen should not show '$1'" eventually hides "$1"; }
see_line() { expect "a line should match '$1'" eventually matches "$1"; }

# Leaving at the end of each game is what lets a sanitizer report a leak.
quit() {
    press q
    see_line '^\[status 0\]'
}

# A newgame that ends in turn 3, at its ninth move.
printf '%s\n' '4 4' '1 2 0 1' '0 1 0 1' '0 2 0 0' '1 0 1 2' '2 2 2' '4 4 1' '3 3 1' '4 3 3' >short.in
# A game that no search will finish.
# shellcheck disable=SC2034
endless='malpan play platforms --board 16x16 --a 3,2 --b 11,14 --threads 2 --memory 16'
