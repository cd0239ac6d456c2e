# malpan.exe in cmd, on a console that tmux shows.
# shellcheck shell=bash source=tests/play/screen.sh
source "$MALPAN_SOURCE/tests/play/screen.sh"
# shellcheck source=tests/windows/wine.sh
source "$MALPAN_SOURCE/tests/windows/wine.sh"

mkdir '말판 풀이'
cp "$exe" '말판 풀이'
cp short.in '말판 풀이/입력 1.in'
for variable in WINEPREFIX WINEDEBUG WINEDLLOVERRIDES; do
    terminal set-environment -g $variable "${!variable}"
done

open 100 40 "cd '말판 풀이' && $wine cmd"
see '풀이>'
enter 'malpan replay newgame2 "입력 1.in" --lang ko > "결과 1.txt" & echo ended %errorlevel%'
see 'ended 0'
expect '> gives UTF-8' cmp '말판 풀이/결과 1.txt' <("$MALPAN" replay newgame2 short.in --lang ko)
enter 'type "입력 1.in" | malpan solve newgame2'
see_line '^3 *$'
enter 'malpan solve newgame2 "없는 파일.in" --lang ko'
see '없는 파일.in' '없습니다'

# The bounds are reported after Ctrl-C.
enter 'malpan solve platforms --board 15x16 --b 9,12 --memory 32'
see 'positions a second'
press C-c
see 'interrupted; proved so far'

# A double click gives it a console of its own. Under Wine, so does starting it directly.
open 100 40 "$wine '말판 풀이/malpan.exe'"
see 'malpan.html' 'Press Enter'
see_no '[status'
press Enter
see '[status 2]'

# With its page beside it, it serves that. A file that is dropped on it comes as a whole path.
cp "$MALPAN_BUILD/malpan.html" "$MALPAN_SOURCE/examples/learner.py" '말판 풀이'
for dropped in '' "'$(windows_path "$PWD/말판 풀이/learner.py")'"; do
    open 100 40 "WINEDLLOVERRIDES='$WINEDLLOVERRIDES;winebrowser.exe=' $wine '말판 풀이/malpan.exe' $dropped"
    see 'http://127.0.0.1:' 'Keep this window open'
    press C-c
    see '[status'
done
