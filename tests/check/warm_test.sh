# A warm runtime gives each case what a new process would, and a bad case costs only itself.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

# Each solution below adds a line to $SEEN for each case, with the number of its runtime's process.
export SEEN=$scratch/seen
# runtimes FEWEST MOST: how many processes the last check's cases ran in.
runtimes() {
    local count
    count=$(sort -u "$SEEN" | wc -l)
    expect "$count runtimes should be from $1 to $2" [ "$count" -ge "$1" -a "$count" -le "$2" ]
    rm "$SEEN"
}
mkdir some
for seed in {1..20}; do
    malpan gen newgame2 --seed "$seed" --size $((seed == 9 ? 9 : 5)) >"some/$((seed + 100)).in"
done
# some VERDICT FILE ARGUMENT...: twenty cases on one worker, of which only the ninth is 9x9.
some() { check "$1" newgame2 "${@:2}" --cases some --only-cases --threads 1 --trust; }

# python FILE [OLD NEW]..., and likewise the others. A forked case has its runtime for a parent.
python() {
    derive newgame2.py "$1" 'import sys' 'import os, sys
with open(os.environ["SEEN"], "a") as seen:
    print(os.getppid() if "MALPAN_START" in os.environ else os.getpid(), file=seen)' "${@:2}"
}
java() {
    derive newgame2.java "$1" '        BufferedReader br' '
        try (FileWriter seen = new FileWriter(System.getenv("SEEN"), true)) {
            seen.write(ProcessHandle.current().pid() + "\n");
        }
        BufferedReader br' "${@:2}"
}
javascript() {
    derive newgame2.js "$1" 'const input' \
        "require('fs').appendFileSync(process.env.SEEN, process.pid + '\\n'); const input" "${@:2}"
}

# ---- Clean globals, statics, modules and input, in one warm process and five new ones ----

python dirty.py 'N, K =' 'import builtins, collections
assert not hasattr(builtins, "used") and not hasattr(collections, "used")
builtins.used = collections.used = True
input = open(0).readline
N, K ='
some AC dirty.py
runtimes 6 6

java Main.java 'System.out.println(simulate());' '
    PrintWriter out = new PrintWriter(System.out);
    new Thread(null, () -> {
        try { out.println(simulate()); out.close(); System.exit(0); }
        finally { System.err.println("after the exit"); }
    }, "deep", 1 << 26).start();' System.in 'new FileInputStream(FileDescriptor.in)'
some AC Main.java
runtimes 6 6

java Main.java 'System.out.println(simulate());' 'System.out.println(simulate());
    if (N == 9) Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("x")));'
some WA Main.java
rm "$SEEN"

javascript dirty.js "'/dev/stdin'" 0 'const D =' \
    'if (globalThis.used || [].used) throw 1; used = Array.prototype.used = true; const D =' \
    'console.log(game());' 'process.stdout.write(String(game())); process.exit(); console.log(0);'
some AC dirty.js
runtimes 6 6

javascript lines.js "const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\\n');" \
    "const input = [];
     require('readline').createInterface({ input: process.stdin, output: process.stdout })
       .on('line', (line) => input.push(line)).on('close', () => {" \
    'console.log(game());' 'console.log(game()); setInterval(() => {}, 1000); process.exit(0); });'
some AC lines.js
runtimes 6 6

# ---- A crash, an exit or a loop is that case's verdict, as a new process gives it ----

# ninth VERDICT LANGUAGE FILE OLD NEW
ninth() {
    "$2" "${@:3}"
    some "$1" "$3" --time-limit 1.5
    expect_json .cases 9
}
ninth RE python nine.py 'horse = []' 'horse = [] if N < 9 else os.kill(os.getpid(), 11)'
ninth TLE python nine.py 'horse = []' $'horse = []\nwhile N == 9: pass'
ninth MLE python nine.py 'horse = []' 'horse = []; heap = b"x" * (N // 9 * 1100 << 20)'
ninth RE java Main.java 'info = new' 'if (N == 9) System.exit(3); info = new'
ninth TLE java Main.java 'info = new' 'while (N == 9) {} info = new'
ninth RE javascript nine.js 'const D =' 'if (N === 9) setTimeout(() => null.x); const D ='
expect_in_detail 'nine.js:'
ninth RE javascript nine.js 'const D =' 'if (N === 9) process.exitCode = 4; const D ='
ninth TLE javascript nine.js 'const D =' 'while (N === 9); const D ='
rm "$SEEN"

# A runtime that a right case ends is started again for the next.
java Main.java 'println(simulate());' 'println(simulate()); if (N == 9) Runtime.getRuntime().halt(0);'
some AC Main.java
runtimes 7 7

# ---- What only a warm runtime would fail, or would pass ----

java Main.java 'System.out.println(simulate());' '
    System.out.println(System.getProperty("used") == null ? simulate() : 0);
    System.setProperty("used", "");'
some AC Main.java
runtimes 20 24

java Main.java 'System.out.println(simulate());' \
    'new BufferedWriter(new OutputStreamWriter(System.out)).write("" + simulate());'
some WA Main.java
expect_notes no-output
