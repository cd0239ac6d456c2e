# Long paths, a Korean temporary folder, drives with no file indexes, and a missing command.
# shellcheck shell=bash source=tests/windows/common.sh
source "$MALPAN_SOURCE/tests/windows/common.sh"
installed python
mkdir cases
echo 1 | tee cases/1.in >cases/1.out

# ---- Paths past 260 characters ----

deep=class$(printf '/a-folder-with-a-long-name-%s' {1..12})
mkdir -p "$deep"
echo 'print(1)' >"$deep/김.py"
for _ in 1 2; do
    run malpan check cases class --csv "$deep/marks.csv"
    expect_status 0
done
expect 'the table is there' grep -q '김.py","AC"' "$deep/marks.csv"
run malpan check cases "$deep/김.py" --html "$deep/../${deep##*/}/김.py" --force
expect_in_err 'is the same file as the input'
run malpan gen landgrab --suite "$deep/new/set"
expect_status 0
expect_tidy

# ---- A temporary folder with no short name in ASCII ----

# Wine makes one up for every folder that exists, so this one does not.
echo 'import os; print(os.getcwd())' >where.py
run "$wine" cmd /c "set TMP=C:\\김철수&& $(windows_path "$exe") check cases where.py --json --find-time 0"
expect 'the program runs in ProgramData' contains "$(field .counterexample.got)" 'C:\ProgramData\malpan-'
expect_equal "$(find "$WINEPREFIX/drive_c/ProgramData" -name 'malpan-*')" ''

# ---- A drive that gives every file the index 0 ----

x86_64-w64-mingw32-gcc-posix -D_UCRT -D_WIN32_WINNT=0x0A00 -I"$MALPAN_SOURCE/src" -o no_index.exe \
    "$MALPAN_SOURCE/tests/windows/fixtures/no_index.c" "${exe%/*}"/libmalpan_{os,base}.a -lucrt
while read -r one other answer; do
    expect_equal "$one $other $("$wine" no_index.exe "$one" "$other")" "$one $other $answer"
done <<'END'
class cases different
class class/a-folder-with-a-long-name-1 different
class cases/../CLASS same
cases/1.in cases/1.out different
cases/1.in .\Cases\1.IN same
END

# ---- The exit status of --run ----

run malpan check cases --run no-such-command
expect_status 2
expect_in_err no-such-command
echo 'import sys; print(1); sys.exit(int(sys.argv[1]))' >ends.py
run malpan check cases --run 'python ends.py 0'
expect_status 0
run malpan check cases --run 'python ends.py 3'
expect_status 1
expect_in_out 'status 3'
run malpan check cases --run 'python ends.py -1073741819'
expect_in_out SIGSEGV
