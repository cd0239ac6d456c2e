# Scores, identical code, programs that fail alike, and what a second check leaves alone.
# shellcheck shell=bash source=tests/class/common.sh
source "$MALPAN_SOURCE/tests/class/common.sh"

export class='"A_1_assignsubmission_file/a.py": right, "B_2_assignsubmission_file/b.py": absolute,
    "C_3_assignsubmission_file/c.py": "print(abs(sum(map(int, input().split()))))",
    "D_4_assignsubmission_file/d.py": absolute, "E_5_assignsubmission_file/e.py": absolute.replace("abs(a + b)", "max(a + b, 0)")'
make_zip class.zip <<<"{$class}"
mark class.zip --csv marks.csv --html class.html
expect_scores 'A=4 B=2 C=2 D=2 E=2'
expect_equal "$(field '.identical_to | join("")' | paste -sd,)" ',D,,B,'
expect_equal "$(python3 -c 'import csv
for row in csv.DictReader(open("marks.csv", encoding="utf-8-sig")):
    print(*(row[name] for name in ("Student", "ID", "Passed", "Out of", "Same code as", "Group")), sep="|")')" \
    'A|1|4|4||
B|2|2|4|D (4)|1
C|3|2|4||1
D|4|2|4|B (2)|1
E|5|2|4||'
expect_equal "$(page_data class.html | jq -c '.table | [(.groups | length), [.rows[].group]]')" '[1,[0,1,1,1,0]]'
run malpan check sum class.zip --find-time 0
says 'Identical code: D (4).'
# shellcheck disable=SC2016 # the backquotes are the table's
says '3 These give the same wrong answers, on the same 2 of the 4 cases. On the input `-5 3`, one gives `2` where the answer is `-2`. B (2), C (3), D (4)'

# ---- Made cases are the same for everyone, and are those of gen --suite ----

mkdir made mixed
echo '-1000..1000 -1000..1000' >made/input.format
echo "$right" | tee made/reference.py >mixed/right.py
echo "$absolute" >mixed/wrong.py
malpan gen made --suite suite >/dev/null
run malpan check made mixed --json --find-time 0 --count 40
expect_equal "$(field .score.total | xargs)" '30 30'
expect_scores "right=30 wrong=$(cat suite/*.out | grep -cv -)"

# A verdict and a score agree, whichever of the two finds the failure.
malpan gen made --suite few --count 3 --seed 1 >/dev/null
printf 'known = %s\na, b = map(int, input().split())\nprint(a + b + ((a, b) not in known))\n' \
    "[$(sed 's/ /,/; s/.*/(&),/' suite/*.in | xargs)]" >mixed/wrong.py
run malpan check made mixed/wrong.py --csv - --find-time 0
expect_in_out '"WA"'
expect_in_out '"30","31","It passes every case that is marked'
printf 'a, b = map(int, input().split())\nprint(a + b + ([a, b] == [%s]))\n' \
    "$(sed 's/ /,/' few/03*.in)" >mixed/wrong.py
run malpan check made mixed --json --count 3 --find-time 0 --shrink-time 0
expect_equal "$(jq -c '[.verdict, .score.passed, .score.total]' <<<"$out" | xargs)" '[AC,3,3] [WA,2,3]'

# ---- A second check ----

export MALPAN_CACHE_MB=64 XDG_CACHE_HOME=$scratch/cache
expect_recalled() { expect_equal "$(field .recalled | xargs)" "$1"; }
mark class.zip
first=$out
expect_recalled 'false false false false false'
cp class.zip 'class (1).zip'
mark 'class (1).zip' --html again.html --feedback pages
expect_recalled 'true true true true true'
expect_equal "$(jq -c 'del(.recalled)' <<<"$out")" "$(jq -c 'del(.recalled)' <<<"$first")"
expect_equal "$(page_data again.html | jq -c '[.table.rows[] | .group, .report]')" \
    "$(page_data class.html | jq -c '[.table.rows[] | .group, .report]')"

make_zip class.zip <<<"{$class, 'B_2_assignsubmission_file/b.py': right, 'F_6_assignsubmission_file/f.py': minus}"
mark class.zip
expect_recalled 'true false true true true false'
expect_scores 'A=4 B=4 C=2 D=2 E=2 F=1'
expect_equal "$(field '.identical_to | join("")' | paste -sd,)" 'B,A,,,,'

# Whatever a result depends on counts as a change.
make_zip one.zip <<<'{"a.py": absolute}'
mark one.zip
mark one.zip --time-limit 3
expect_recalled false
mark one.zip --lang ko
expect_recalled false
echo 2 >sum/2.out
mark one.zip
expect_scores a=3

# What was finished before Ctrl-C is not run again, and what was not is.
make_zip cut.zip <<<'{"1.py": right, "2.py": "import time\ntime.sleep(1000)\ninput()"}'
set -m # so that a background job hears SIGINT
malpan check sum cut.zip --json --threads 1 --time-limit 1000 >rows &
checking=$!
tidy_up() { kill "$checking" 2>/dev/null; }
expect 'the first row should come' soon test -s rows
kill -INT "$checking"
wait "$checking"
make_zip cut.zip <<<'{"1.py": right, "2.py": minus}'
run malpan check sum cut.zip --json --time-limit 1000
expect_recalled 'true false'
expect_tidy
