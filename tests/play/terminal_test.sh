#!/bin/bash
# Whatever happens, the terminal is used well and given back as it was.
# shellcheck source=tests/play/screen.sh
. "$MALPAN_SOURCE/tests/play/screen.sh"

watching='malpan play newgame2 short.in'

# Without a terminal that will do, and with bad usage, there is a message and no screen.
run malpan play newgame2 short.in
expect_status 2
expect_out ""
expect_in_err "play needs a terminal"
while IFS='|' read -r command message; do
    open 150 24 "$command"
    see "$message" '[status 2]'
done <<END
$watching >file|play needs a terminal
TERM=dumb $watching|(TERM=dumb)
TERM=no-such-terminal $watching|(TERM=no-such-terminal)
env -u TERM $watching|(TERM=)
$watching --side A|no side to take
malpan play platforms --side C|--side takes A or B, not 'C'
malpan play newgame2 <<<'4 x'|<stdin>:1:3
END

# dash, unlike bash, leaves the modes as a killed program left them. Its trap keeps it alive.
cat >modes.sh <<'END'
trap : INT QUIT
ulimit -c 0
before=$(stty -g)
"$@"
echo "ended with $?"
[ "$(stty -g)" = "$before" ] && echo "modes restored"
END
expect_screen_restored() {
    local flag
    for flag in alternate_on:0 cursor_flag:1 keypad_cursor_flag:0; do
        expect_equal "${flag%:*}:$(state "${flag%:*}")" "$flag"
    done
}
for command in "$watching" "$endless --side B"; do
    for ending in q:0 C-c:130 "C-\\:131" TERM:143 HUP:129 ALRM:142; do
        open 80 24 "sh modes.sh $command"
        see 'q quit'
        [ "$command" = "$watching" ] || see 'Thinking:'
        expect_equal "$(state alternate_on)" 1
        case $ending in
        q* | C-*) press "${ending%:*}" ;;
        *) kill -s "${ending%:*}" "$(pgrep -P "$(program)")" ;;
        esac
        see "ended with ${ending#*:}" 'modes restored'
        expect_screen_restored
    done

    # Suspended, it gives the terminal back, waits if sent to the background, and then carries on.
    open 80 24 "$command"
    see 'q quit'
    press C-z
    see_line '^\[1\]\+ +Stopped'
    expect_screen_restored
    resize 100 30
    enter "bg; wait %1; echo stopped \$((1 + 1)) times"
    see 'stopped 2 times'
    expect_screen_restored
    enter fg
    see_line '^.{70,}(move 0/9|Moves made: 0)$'
    press '?'
    see 'Show or hide this help'
    quit

    # It does not outlive its terminal, even if it is told to ignore the hang-up.
    open 80 24 "trap '' HUP; $command"
    see 'q quit'
    orphan=$(program)
    terminal kill-session -t play
    open 80 24 :
    gone() { ! ps -o stat= -p "$orphan" | grep -qv Z; }
    expect "it should end with its terminal" eventually gone
done

# Any size of window will do, and the game keeps its place.
open 80 24 "$watching"
see 'move 0/9'
press Down
for size in '10 3' '1 1' '19 30' '200 6'; do
    # shellcheck disable=SC2086
    resize $size
    see_no 'Turn'
    resize 80 24
    see 'Turn 1/3, move 4/9' 'q quit'
done
resize 12 4
see 'too' 'small'
for size in '20 7' '31 9' '45 12' '60 8' '250 70'; do
    # shellcheck disable=SC2086
    resize $size
    see 'move 4/9' '4↑' 'piece 4' 'q quit'
done
quit

# Colour is there by default, and never needed.
coloured() { terminal capture-pane -e -p -t play | grep -Eq $'\033\\[([0-9]+;)*[34][0-8][;m]'; }
plain() { ! coloured; }
open 80 24 "$watching"
see 'q quit'
expect "the screen should have colour" coloured
for setting in NO_COLOR=1 TERM=vt100; do
    open 80 24 "$setting $watching"
    see '│R ' '│B ' 'q quit'
    expect "$setting should give no colour" plain
    quit
done

# A C locale gets ASCII.
open 80 24 "LC_ALL=C $watching"
see '+---' '| 4^' 'Left/Right move'
expect "the screen should be ASCII" [ -z "$(LC_ALL=C tr -d ' -~\n' <<<"$out")" ]
quit

# Korean needs no Korean locale, and its wide letters end at the window's edge.
for setting in 'LC_ALL=C.UTF-8 LANGUAGE=ko' LC_ALL=ko_KR.UTF-8 'LC_ALL= LANG= LANGUAGE=ko'; do
    open 80 24 "$setting $watching"
    see '새로운 게임 2' 'q 끝내기'
    press Right
    see '1턴: 1번 말이 (2,2)에서 왼쪽' '(2,1) 흰 칸으로 이동합니다.'
    see_line '^ 새로운 게임 2 {49}턴 1/3, 이동 1/9$'
    press -l ㅂ # q, with the input method left on Korean
    see_line '^\[status 0\]'
done

run malpan play --help
expect_equal "$(grep -c -e --time-limit <<<"$out")" 1
expect 'a match does not stop at the time limit' lacks "$out" 'exit status 3'
