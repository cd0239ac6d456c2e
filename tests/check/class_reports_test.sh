# In a class, each file gets the report that it would get alone, and the mistakes are counted.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

mkdir hw
derive newgame2.c hw/1.c '== 1' '== 3'
derive newgame2.c hw/2.c
derive newgame2.c hw/3.c '>= 4' '== 4'
derive newgame2.c hw/4.c '>= 4' '== 4'
quick=(--count 5 --find-time 0 --shrink-time 0)
run malpan check newgame2 hw "${quick[@]}" --json --threads 3 --csv class.csv
expect_status 1
expect_equal "$(jq -c 'del(.greatest, .student, .id, .late, .score, .fingerprint, .remark, .identical_to, .recalled)' <<<"$out" | head -3)" \
    "$(for file in hw/[123].c; do malpan check newgame2 "$file" "${quick[@]}" --json; done | jq -c .)"
expect_equal "$(tail -n +2 class.csv | cut -d, -f1,2,4 | xargs)" \
    '1.c,WA,red-ignored 2.c,AC, 3.c,WA,exactly-four 4.c,WA,exactly-four'

run malpan check newgame2 hw/[134].c "${quick[@]}" --html class.html
expect_equal "$(grep -E '^ +[0-9]+  ' <<<"$out" | xargs)" '2 exactly-four 1 red-ignored'
expect 'a row has its figures' grep -qE '^1\.c +WA +[0-9]+/3[01] +[0-9]+\.[0-9]{3} s +[0-9]+ MB  red-ignored$' <<<"$out"
expect_equal "${out##*$'\n'}" "Next: Open class.html for each file's counterexample and report."
expect_tidy
