# `check` finds what a Windows machine has, and says what to install.
# shellcheck shell=bash source=tests/windows/common.sh
source "$MALPAN_SOURCE/tests/windows/common.sh"

# asks_for ENDING WORDS...
asks_for() {
    local words
    run malpan check newgame2 "$(find "$fixtures" -name "newgame2.$1")"
    expect_status 2
    for words in "${@:2}"; do
        expect_in_err "$words"
    done
}

asks_for c 'winget install' 'malpan.html'
asks_for cpp 'winget install' 'malpan.html'
asks_for js 'winget install OpenJS' 'malpan.html'
asks_for java 'winget install' JAVA_HOME
expect 'the page has no Java' lacks "$err" malpan.html
asks_for kt 'winget install JetBrains'
asks_for cs 'winget install Microsoft.DotNet'
asks_for go 'winget install GoLang'

JAVA_HOME=$(windows_path "$toolchains/windows/java/Library/lib/jvm") \
    briefly AC newgame2 "$fixtures/right/newgame2.java"

# ---- Python ----

# The Store's stub only advertises the Store, and comes first on the PATH.
mkdir WindowsApps
echo 'int main(void) { return 9009; }' | x86_64-w64-mingw32-gcc-posix -x c - -o WindowsApps/python.exe
cp WindowsApps/python{,3}.exe
stub=$(windows_path "$PWD/WindowsApps")
WINEPATH=$stub asks_for py 'winget install Python' malpan.html
installed python
WINEPATH="$stub;$WINEPATH" briefly AC newgame2 "$fixtures/right/newgame2.py"

# The installer puts only the launcher on the PATH.
mkdir launcher
ln -s "$toolchains"/windows/python/* launcher
rm launcher/python*.exe
cp "$toolchains/windows/python/python.exe" launcher/py.exe
WINEPATH="$stub;$(windows_path "$PWD/launcher")" briefly AC newgame2 "$fixtures/right/newgame2.py"

# ---- A command of one's own, and a class ----

mkdir 반
x86_64-w64-mingw32-gcc-posix "$fixtures/right/newgame2.c" -o '내 풀이.exe'
briefly AC newgame2 --run '"내 풀이.exe"'
cp "$fixtures/right/newgame2.py" '반/김 & 이.py'
derive newgame2.py 반/박.py 'group[::-1]' group
# shellcheck disable=SC2016 # malpan takes $1 for the file
run malpan check newgame2 반/*.py --run 'python $1' --count 0 --find-time 0 --shrink-time 0 \
    --diagnose-time 0 --cases few-newgame2 --only-cases --csv 결과.csv
expect_in_out '김 & 이.py'
expect 'the right one passes' grep -q '김 & 이.py","AC"' 결과.csv
run malpan check newgame2 반 --count 0 --find-time 0 --shrink-time 0 --csv 결과.csv
expect_status 1
expect 'the mistake is named' grep -q '박.py","WA".*red-ignored' 결과.csv
expect_tidy
