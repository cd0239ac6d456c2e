# Sourced by whatever runs a Windows program. The prefix is in the build folder.
# shellcheck shell=bash
: "${MALPAN_BUILD:?run this through ctest}"
export WINEPREFIX=$MALPAN_BUILD/windows/prefix WINEDEBUG=-all
# Nothing is to be downloaded, or added to the user's menus. And Wine would start its debugger on a
# crash, though malpan asks for none.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
unset DISPLAY WAYLAND_DISPLAY
export -n TMPDIR # where Debian's Wine would look for its server
# shellcheck disable=SC2034 # they are for whoever sources this
wine=$MALPAN_SOURCE/tests/windows/bin/steady-wine exe=${MALPAN_EXE:-$MALPAN_BUILD/windows/malpan.exe}

# windows_path PATH: Wine shows the whole machine as drive Z.
windows_path() { echo "Z:${1//\//\\}"; }
