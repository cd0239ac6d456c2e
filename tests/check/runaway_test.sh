# Limits, and that nothing outlives a check however it ends.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

runaway=$fixtures/runaway

check TLE newgame2 "$runaway/loop.c" --time-limit 0.2
expect_json '[.cases, .mistakes, .notes]' '[1,[],[]]'
expect_true_counterexample
derive newgame2.c endless.c '<stdio.h>' '<stdio.h>
#include <time.h>' 'turn <= 1000' 'clock() < 60 * CLOCKS_PER_SEC'
check TLE newgame2 endless.c --time-limit 0.2
expect_json '[.counterexample.expected, .notes]' '[-1,["turn-limit"]]'
# Shrinking starts no run after its time, however many it had lined up.
check TLE newgame2 --run 'echo >>runs; sleep 60' --time-limit 1 --shrink-time 1 --threads 1 --trust
expect "at most one run should follow the first" [ "$(wc -l <runs)" -le 2 ]
expect_notes 'asleep shrink-stopped'
check TLE newgame2 --run 'sleep 60' --time-limit 0.2 --shrink-time 0
expect_json .notes '["asleep"]'
check TLE newgame2 --run 'exec >&- 2>&-; sleep 60' --time-limit 0.2 --shrink-time 0

check OLE newgame2 "$runaway/flood.py" --shrink-time 0
expect "only the start of a flood should be shown" [ "${#out}" -lt 1000 ]
check WA newgame2 "$runaway/flood.py" --shrink-time 0 --output-limit 30 --threads 1
check OLE newgame2 "$runaway/flood-file.c" --shrink-time 0
check OLE newgame2 --run 'head -c 100000000 /dev/zero >&2' --shrink-time 0

check MLE newgame2 "$runaway/hoard.cpp" --memory 100 --shrink-time 0
check WA newgame2 "$runaway/hoard.cpp" --memory 400 --shrink-time 0
check MLE newgame2 "$runaway/hoard.java" --memory 256 --shrink-time 0

# ---- Waiting for a core is not running ----

[ "$(uname)" = Linux ] || skip 'the rest needs Linux'

# Twelve runs of 0.15 s share one core, so each takes far longer than the limit by the clock.
derive newgame2.c slow.c '<stdio.h>' '<stdio.h>
#include <time.h>' '    printf(' \
    'if (n == 5 && k == 4 && row[0] + row[1] + row[2] + row[3] == 20)
         while (clock() < 0.15 * CLOCKS_PER_SEC) {}
     printf('
mkdir slow
for i in {1..12}; do
    { echo 5 4 && printf '0 0 0 0 0\n%.0s' {1..5} && printf '5 %d 3\n' {1..4}; } >"slow/$i.in"
done
core=$(taskset -cp $$ | sed 's/.*: //; s/[-,].*//')
run taskset -c "$core" malpan check newgame2 slow.c --cases slow --count 0 --threads 12 --time-limit 0.5
expect_status 0
check TLE newgame2 slow.c --cases slow --time-limit 0.05 --shrink-time 0

# ---- Stray processes, which only Linux lets malpan follow into another session ----

export STRAYS=$scratch/strays

signed_in() { [ -s "$STRAYS" ] && [ "$(wc -l <"$STRAYS")" -ge 4 ]; }
all_gone() {
    local process
    while read -r process; do
        [ ! -e "/proc/$process" ] || return 1
    done <"$STRAYS"
    [ -z "$(ls -A "$TMPDIR")" ]
}

check WA newgame2 "$runaway/strays.c" --shrink-time 0 --trust
expect "the strays should have started" signed_in
expect "no stray should outlive the check" all_gone

# With job control, a background job has a process group of its own and still hears SIGINT.
set -m
for signal in INT TERM HUP KILL; do
    rm "$STRAYS"
    LINGER=1 malpan check newgame2 "$runaway/strays.c" --time-limit 100 --threads 2 --trust >said 2>&1 &
    malpan=$!
    expect "the strays should have started" soon signed_in
    kill -s "$signal" -- "-$malpan"
    wait "$malpan" 2>/dev/null
    expect_equal "$?" $((128 + $(kill -l "$signal")))
    if [ "$signal" = KILL ]; then
        expect "all should be gone soon after SIGKILL" soon all_gone
    else
        expect "all should be gone when malpan ends of SIG$signal" all_gone
    fi
    expect_equal "$(<said)" ""
done
