# malpan.exe prints and writes the same bytes as the Linux program.
# shellcheck shell=bash source=tests/windows/common.sh
source "$MALPAN_SOURCE/tests/windows/common.sh"

mkdir -p 'start/말판 풀이'
for game in newgame1 newgame2 platforms landgrab; do
    "$MALPAN" gen $game --seed 5 --size 4 >start/$game.in
done
cp start/newgame2.in 'start/말판 풀이/입력 1.in'
{ printf '\xff\xfe' && sed 's/$/\r/' start/newgame2.in | iconv -t UTF-16LE; } >start/powershell.in
printf '4 4\n가 0\n' | iconv -t CP949 >start/notepad.in

# same STATUS COMMAND: each program runs it in a folder of its own.
same() {
    local system
    ran=$2
    for system in linux windows; do
        rm -rf $system && cp -R start $system
        (
            cd $system || exit
            [ $system = windows ] || PATH=${MALPAN%/*}:$PATH
            bash -o pipefail -c "$2" >stdout 2>stderr </dev/null
            echo $? >status
        )
    done
    out=$(diff -r linux windows)
    expect_out ''
    expect_equal "$(<windows/status)" "$1"
}

for language in en ko; do
    export LANGUAGE=$language
    same 0 'malpan --help'
    for game in newgame1 newgame2 platforms landgrab; do
        same 0 "malpan rules $game && malpan mistakes $game"
        same 0 "malpan validate $game $game.in && malpan solve $game $game.in"
        same 0 "malpan replay $game $game.in --html '재생.html' && malpan replay $game $game.in"
    done
    same 0 'malpan analyze platforms platforms.in && malpan analyze landgrab --board 3x3 --starts'
    same 0 'malpan analyze platforms --board 2x3 --tree'
    same 2 'malpan solve newgame2 notepad.in'
    same 2 "malpan solve newgame2 '없는 파일.in'"
done

for game in newgame1 newgame2 platforms landgrab; do
    same 0 "malpan gen $game --seed 7 --count 200 | tee inputs | malpan solve $game --batch"
    same 0 "malpan replay $game $game.in --json"
done
same 0 "malpan solve newgame2 '말판 풀이/입력 1.in' && malpan solve newgame2 <powershell.in"
same 0 'malpan solve platforms --board 10x10 --threads 2'
same 0 "malpan gen newgame2 --suite '새 폴더/문제'"
same 0 'malpan gen platforms --package platforms'
same 3 'malpan solve platforms --board 15x16 --b 9,12 --time-limit 0.2 >/dev/null 2>&1'
same 141 'malpan gen newgame2 --count 1000000 --seed 1 | head -n 3'

# ---- What Linux does another way ----

# Windows has no LANG. Wine takes the system's language from it, and cmd then hides it.
unset LANGUAGE
localedef -i ko_KR -f UTF-8 "$scratch/ko_KR.UTF-8"
for system in 'ko_KR 새로운 게임 2' 'C New Game 2'; do
    run env LOCPATH="$scratch" LC_ALL="${system%% *}.UTF-8" "$wine" cmd /c \
        "set LC_ALL=& set LANG=& $(windows_path "$exe") rules newgame2"
    expect_in_out "${system#* }"
done

# A pipe of Windows gives each answer before the next input, and the time limit ends a wait for one.
installed python
out=$(: | "$wine" python "$MALPAN_SOURCE/tests/windows/converse.py" "$(windows_path "$exe")" 2>&1)
expect_out '1 2 3'
