# Usage: server.sh start|stop. Wine starts a program ten times sooner when its server is up.
# shellcheck shell=bash source=tests/windows/wine.sh
set -eu
source "$MALPAN_SOURCE/tests/windows/wine.sh"
mkdir -p "$WINEPREFIX"
wineserver --kill || true
if [ "$1" = start ]; then
    [ -e "$exe" ] || { echo "There is no $exe. Run: make windows" && exit 1; }
    exec >"$WINEPREFIX.log" 2>&1 </dev/null
    "$wine" wineboot --init
    "$wine" winecfg -v win10 # which Node.js asks for
    # Java would wait for a screen at each start.
    "$wine" reg add 'HKCU\Software\Wine\Drivers' /v Graphics /d null /f
    wineserver --kill
    wineserver --wait
    wineserver --persistent=600
    "$wine" wineboot
fi
