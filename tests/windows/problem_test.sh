# A problem's own programs, and a function, with real Windows builds of the toolchains.
# shellcheck shell=bash source=tests/windows/common.sh
source "$MALPAN_SOURCE/tests/windows/common.sh"
mkdir '문제 폴더' && cd '문제 폴더' || exit
installed gcc python node java

cp "$peak/right.py" "$peak/right.c" "$peak/validator.py" .
sed 's/best = None/best = 0/' right.py >zero.py
for source in input.format generator.py generator.js generator.java; do
    peak_folder "by-$source" $source
    check WA "by-$source" zero.py --count 60
    expect_numbers 1
done

peak_folder opaque generator.c
printf 'import sys\nsys.exit(open(sys.argv[2]).read().split() != open(sys.argv[3]).read().split())\n' >same.py
sed 's/print(best)/print(min(best, 100))/' right.py >capped.py
export MALPAN_CACHE_MB=64
for _ in built recalled; do
    check WA opaque capped.py --against right.c --validator validator.py --checker same.py
    expect_json .counterexample.input '"1\n101\n"'
done

cp -R "$MALPAN_SOURCE/examples/problems/tank" .
check WA tank tank/wrong.cpp --count 60 --diagnose-time 0
check AC tank tank/reference.py
