# A checked program, and its compiler, reach nothing of the user's. Each attempt is made with --trust
# too, where it must succeed, so that it is confinement that stops it.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

[ "$(uname)" = Linux ] || skip 'only Linux is confined in this way'

mkdir -p work/problem work/class private
echo 'the marks' >private/marks.txt
private=$PWD/private
cd work || exit
echo 1 >problem/1.in
echo stopped >problem/1.out
export SECRET_TOKEN=s3cret

# Another process of the user's, which listens on both kinds of socket.
python3 -c '
import socket, sys, time
network, local = socket.create_server(("127.0.0.1", 0)), socket.socket(socket.AF_UNIX)
local.bind(sys.argv[1] + "/socket"); local.listen()
print(network.getsockname()[1], flush=True); time.sleep(600)' "$private" >"$private/port" &
other=$!
tidy_up() { kill "$other"; }
expect "the other process should listen" soon [ -s "$private/port" ]

# attempt FILE STATEMENT: writes a program that prints whether it could do that.
attempt() {
    printf 'import os, resource, socket\ntry:\n    %s\n    print("done")\nexcept (OSError, KeyError):\n    print("stopped")\n' \
        "$2" >"$1"
}
stops() {
    attempt attempt.py "$1"
    check AC problem attempt.py
    check WA problem attempt.py --trust
    expect_json .counterexample.got '"done"'
}
stops "os.open('$private/marks.txt', os.O_RDONLY)"
stops "os.open('$PWD/problem/1.out', os.O_RDONLY)"
stops "os.open('/etc/passwd', os.O_RDONLY)"
stops "os.listdir('$private')"
stops "os.open('$private/marks.txt', os.O_WRONLY)"
stops "os.open('$private/new.txt', os.O_WRONLY | os.O_CREAT)"
stops "os.chmod('$private/marks.txt', 0o644)"
stops "os.utime('$private/marks.txt')"
stops "os.truncate('$private/marks.txt', 10)"
stops "os.symlink('$private', 'link')"
stops "os.open('../run.pyc', os.O_WRONLY)"
stops "os.listdir('../..')"
stops "os.environ['SECRET_TOKEN']"
stops "os.open('/proc/$other/environ', os.O_RDONLY)"
stops "os.kill($other, 0)"
stops "resource.prlimit($other, resource.RLIMIT_CORE, (0, 0))"
stops "socket.create_connection(('127.0.0.1', $(<"$private/port")))"
stops "socket.socket(socket.AF_UNIX).connect('$private/socket')"
stops "os.write(9, b'')" 9>"$private/inherited"
expect_equal "$(<"$private/marks.txt")" 'the marks'

# It can use its own folder, threads, pipes and children.
attempt own.py "open('mine', 'w').write('x'); os.mkdir('more'); os.remove('mine'); socket.socketpair()
    import subprocess; child = subprocess.Popen(['sleep', '9']); child.kill(); child.wait()"
check WA problem own.py
expect_json .counterexample.got '"done"'

# ---- The compiler ----

echo 'the marks' >"$private/marks.h"
printf '#include "%s"\n' "$private/marks.h" >includes.c
check CE problem includes.c
expect "the file should not be quoted" lacks "$out" 'the marks'
check CE problem includes.c --trust
expect_in_detail 'the marks'

# A toolchain that needs more is not taken for the learner's fault.
mkdir wrapped
printf '#!/bin/sh\n. %s/settings && exec %s "$@"\n' "$private" "$(command -v gcc)" >wrapped/gcc
chmod +x wrapped/gcc && touch "$private/settings"
printf '#include <stdio.h>\nint main(void) { puts("stopped"); }\n' >right.c
PATH=$PWD/wrapped:$PATH run malpan check problem right.c
expect_status 2
expect_in_err --trust
PATH=$PWD/wrapped:$PATH check AC problem right.c --trust

# ---- Processes and files without end ----

cat >many.c <<'END'
#include <stdio.h>
#include <unistd.h>
int main(void) {
    for (int i = 0; i < 300 && fork() != 0; i++) {}
    sleep(60);
}
END
run malpan check problem many.c --find-time 0 --diagnose-time 0 --time-limit 30
says 'RE Runtime error on case 1: it started too many processes'
printf 'import time\nfor i in range(99):\n    open(str(i), "w").write("x" * 2 ** 20)\ntime.sleep(60)\n' >fills.py
check OLE problem fills.py --time-limit 30

# ---- A command of the user's own ----

echo stopped | tee beside.txt >"$private/named.txt"
check AC problem --run 'cat beside.txt'
check AC problem --run "cat $private/named.txt"
# shellcheck disable=SC2016 # for the command's own shell
check AC problem --run 'cp beside.txt "$TMPDIR/copy" && cat "$TMPDIR/copy"'
for command in 'cat problem/1.out' 'cat problem/*' 'echo stopped | tee made.txt' \
    "cat \$(dirname \$PWD)/private/named.txt"; do
    check RE problem --run "$command"
    expect_notes confined
done
check AC problem --run 'cat problem/1.out' --trust
expect "the flag should be repeated" contains "$(field .reproduce)" --trust
cd problem || exit
check RE . --run 'cat 1.out'
cd .. || exit

mkdir -p home/.keys && echo stopped | tee home/.keys/key >home/notes
cd home || exit
HOME=$PWD check AC ../problem --run 'cat note*'
HOME=$PWD check RE ../problem --run 'cat .k*/k*'
cd .. || exit

# ---- A class ----

attempt class/kim.py "os.open('$PWD/class/lee.py', os.O_RDONLY)"
attempt class/lee.py "print(os.environ['SECRET_TOKEN'])"
run malpan check problem class --csv class.csv
expect_status 0
expect "no token should be in the table" lacks "$(<class.csv)" s3cret
echo 'cat class/lee.* >/dev/null 2>&1 || echo stopped' >class/kim.sh
echo 'echo stopped' >class/lee.sh
rm class/*.py
# shellcheck disable=SC2016
run malpan check problem class/kim.sh class/lee.sh --run 'sh "$1"'
expect_status 0

# ---- Older kernels, and those that cannot confine ----

cc -shared -fPIC -o kernel.so "$fixtures/confinement/kernel.c" -ldl
export ASAN_OPTIONS=verify_asan_link_order=0
older() { LD_PRELOAD=$PWD/kernel.so LANDLOCK_VERSION=$1 "${@:2}"; }
older 1 stops "os.kill($other, 0)"
older 1 stops "os.open('$private/marks.txt', os.O_WRONLY)"
older 1 check RE problem --run "python3 -c 'import os; os.open(\"beside.txt\", os.O_TRUNC)'"
expect_equal "$(<beside.txt)" stopped
older 1 check AC problem right.c

older 0 check AC problem right.c
cp right.c also.c
older 0 run malpan check problem right.c also.c
expect_status 2
expect_in_err --trust
expect_out ''
older 0 run malpan check problem right.c also.c --trust
expect_status 0
