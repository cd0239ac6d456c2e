# Sourced by the tests of malpan.exe. `malpan` is that, under Wine, and $MALPAN is the Linux program.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"
# shellcheck source=tests/windows/wine.sh
source "$MALPAN_SOURCE/tests/windows/wine.sh"
# shellcheck source=scripts/toolchains.sh
source "$MALPAN_SOURCE/scripts/toolchains.sh"
PATH=$MALPAN_SOURCE/tests/windows/bin:$PATH

# installed TOOLCHAIN...: Windows has these on its PATH, and no others.
installed() {
    local name
    local -A within=([gcc]=/Library/mingw-w64/bin [java]=/Library/lib/jvm/bin)
    export WINEPATH=
    for name; do
        WINEPATH+=${WINEPATH:+;}$(windows_path "$toolchains/windows/$name${within[$name]-}")
    done
}
unset JAVA_HOME KOTLIN_HOME
installed

# Where Windows has its temporary files, which a check must leave empty.
TMPDIR=$(echo "$WINEPREFIX"/drive_c/users/*/Temp)
[ -d "$TMPDIR" ] || { echo "There is no $TMPDIR" && exit 1; }
find "$TMPDIR" -mindepth 1 -delete

# running NAME: is there a Windows process of that name?
running() { pgrep --exact --runstates R,S,D "$1" >/dev/null; }
gone() { ! running "$1"; }
