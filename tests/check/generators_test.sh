# Generators and validators as programs, others' layouts, and the cache.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

cp "$peak/right.py" "$peak/right.c" .
peak_slip slip.py

# ---- Shrinking by choices needs no validator ----

for ending in py js java; do
    peak_folder "by-$ending" "generator.$ending"
    check WA "by-$ending" slip.py --count 300
    expect_numbers 3
    expect_json .counterexample.case "\"generator.$ending\""
    check AC "by-$ending" right.py --count 30
    expect "generator.$ending should be taken to its largest" [ "$(field .generated.largest)" -gt 15000 ]
done

# A search for unused numbers ends, however small the choices are.
cat >distinct.py <<'END'
import random

count = random.randint(30, 60)
numbers = []
while len(numbers) < count:
    number = random.randint(-1000, 1000)
    if number not in numbers:
        numbers.append(number)
print(count)
print(*numbers)
END
check WA by-py slip.py --generator distinct.py --count 300
expect_numbers 30

# ---- Any other generator: the smallest of many, and then the text under a validator ----

peak_folder opaque generator.c
check WA opaque slip.py --count 100
expect "it should be among the smallest" [ "$(field .counterexample.input | head -1)" -lt 40 ]
expect "it should be as it was made" [ "$(field .counterexample.input | head -1)" -ge 20 ]
check WA opaque slip.py --count 100 --validator "$peak/validator.py"
expect_numbers 3

# ---- A folder of a collection that keeps testlib.h above ----

mkdir -p collection/third_party/testlib collection/testcase/site
problem=collection/testcase/site/1
peak_folder $problem generator.c
cat >collection/third_party/testlib/testlib.h <<'END'
#include <cstdio>
#include <cstdlib>
inline int readInt(int least, int most, char after) {
    int value;
    if (scanf("%d", &value) != 1 || value < least || value > most || getchar() != after) exit(3);
    return value;
}
END
cat >$problem/validator.cpp <<'END'
#include "testlib.h"
int main() {
    for (int left = readInt(1, 5000, '\n'); left > 0; left--) readInt(-1000, 1000, left > 1 ? ' ' : '\n');
    return getchar() == EOF ? 0 : 3;
}
END
mv $problem/reference.py $problem/correct_a.py
cp right.c $problem/correct_b.c
echo 'fn main() {}' >$problem/correct_c.rs
cp slip.py $problem/rejected.py
printf '1\n7\n' | tee $problem/additional_1.in >$problem/testcase_1.txt
printf 'print(5000)\nprint(*[1000] * 5000)\n' >$problem/singlegen_large.py
printf 'title: "x"\ntimeLimitMs: 3000\nmemoryLimitMb: 256\n' >$problem/metadata.yaml
check WA $problem $problem/rejected.py --count 100
expect_numbers 3
expect_json '.folder | [.cases, .references, .generators, .not_used]' \
    '[3,["correct_b.c","correct_a.py"],["generator.c","singlegen_large.py"],"correct_c.rs"]'
sed 's/print(best)/print(min(best, 4000000))/' right.py >overflow.py
run malpan check $problem overflow.py --json --diagnose-time 0 --shrink-time 0
expect_json '[.verdict, .counterexample.case]' '["WA","singlegen_large.py"]'

rm $problem/correct_{a.py,b.c}
check AC $problem right.py
expect_json '[.cases, .folder.not_used]' '[1,"correct_c.rs"]'

# ---- A package ----

mkdir -p kattis/data/{sample,secret/group,invalid_input} kattis/submissions/{accepted,wrong_answer}
echo 3 | tee kattis/data/{sample/1,secret/group/1,invalid_input/1}.in >/dev/null
printf 'Yes\n0.5\n' | tee kattis/data/{sample/1,secret/group/1}.ans >/dev/null
# judged VERDICT FLAGS OUTPUT
judged() {
    printf 'name: x\nvalidator_flags: %s\n' "$2" >kattis/problem.yaml
    check "$1" kattis --run "printf '$3'"
}
judged AC '' ' YES   0.5'
expect_json .cases 2
judged WA '' 'yes 0.50'
judged AC 'float_tolerance 1e-3' 'yes 0.5004'
judged WA 'float_absolute_tolerance 1e-4' 'yes 0.5004'
judged WA '"case_sensitive"' 'yes 0.5'
judged PE space_change_sensitive 'yes 0.5'
mkdir -p kattis/output_validators/own
cat >kattis/output_validators/own/own.py <<'END'
import sys

if sys.stdin.read().split() == [open(sys.argv[1]).read().strip(), sys.argv[4]]:
    sys.exit(42)
with open(sys.argv[3] + "judgemessage.txt", "w") as message:
    message.write("not the input and the flag")
sys.exit(43)
END
judged AC word '3 word'
judged WA word '3 other'
expect_json .note_places.checker.text '"not the input and the flag"'
echo 'validation: custom interactive' >kattis/problem.yaml
blames 'an interactive problem' kattis right.py

# ---- The cache ----

export XDG_CACHE_HOME=$scratch/cache MALPAN_CACHE_MB=64
mkdir bin
for tool in gcc python3; do
    printf '#!/bin/sh\necho "$*" >>"%s"\nexec "%s" "$@"\n' "$scratch/$tool.log" "$(command -v $tool)" >bin/$tool
    chmod +x bin/$tool
done
# compiles COUNT ARGUMENT...
compiles() {
    : >gcc.log
    PATH=$scratch/bin:$PATH check "${@:2}" --trust --diagnose-time 0
    expect_equal "$(wc -l <gcc.log)" "$1"
}
compiles 3 AC opaque right.c --against right.c
compiles 0 AC opaque right.c --against right.c
sed 's/run > best/run < best/' right.c >least.c
compiles 1 WA opaque least.c --against right.c

{ cat right.py; echo "open('$scratch/answered', 'a').write('.')"; } >counting.py
check AC opaque right.py --against counting.py --trust
expect_equal "$(wc -c <answered)" 11
check AC opaque right.py --against counting.py --trust
expect_equal "$(wc -c <answered)" 11
echo >>counting.py
check AC opaque right.py --against counting.py --trust
expect_equal "$(wc -c <answered)" 22

# A crash in a build from the cache has the learner's own file and line.
sed 's/scanf("%d", &number);/int few[2]; few[count] = 0; number = few[0]; scanf("%d", \&number);/' right.c >overrun.c
for _ in 1 2; do
    run malpan check opaque overrun.c --json --count 5 --find-time 0
    expect_in_detail 'overrun.c:8'
    expect "no folder of malpan's should show" lacks "$(field .detail)" "$TMPDIR"
done

# Entries that are cut short are made again, and the cap holds.
find cache -type f -name '*.1' -exec truncate -s -3 {} +
compiles 3 AC opaque right.c --against right.c
for seed in 1 2 3 4; do
    MALPAN_CACHE_MB=1 check AC opaque right.py --count 150 --seed $seed --diagnose-time 0
    expect "the cache should keep to its cap" [ "$(du -sk cache | cut -f1)" -le 1100 ]
done
