# `gen` and `validate` on a problem that is a folder.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

peak_folder peak input.format
cp "$peak/right.py" .
peak_slip slip.py

# ---- Inputs ----

run malpan gen peak --seed 5 --count 6
expect_status 0
expect_equal "$(wc -l <<<"$out")" 12
six=$out
run malpan gen peak --seed 5 --count 2
expect_equal "$out" "$(head -4 <<<"$six")"
run malpan gen peak --seed 6 --count 2
expect "another seed should give others" lacks "$six" "$out"
malpan gen peak --generator "$peak/generator.py" >one.in
run malpan validate peak <one.in
expect_status 0

# validates STATUS INPUT ARGUMENT...
validates() {
    printf '%b' "$2" >tried.in
    run malpan validate peak tried.in "${@:3}"
    expect_status "$1"
}
validates 0 '\xef\xbb\xbf2\r\n-1000 1000 '
validates 1 '2\n1 1001\n'
expect_in_out 'Line 2, column 3'
validates 2 '2\n1\n'
validates 2 'two\n'
validates 2 ''
echo 'assert input() != "2", "not two"' >odd.py
validates 1 '2\n1 1\n' --validator odd.py
expect_in_out 'not two'

mkdir bare
cp peak/sample.* bare
for command in gen validate; do
    run malpan $command bare </dev/null
    expect_status 2
    expect_in_err 'malpan draft'
done
run malpan gen peak --pieces 3
expect_in_err '--pieces does not apply to peak'
run malpan gen bare --format peak/input.format --suite set
expect_in_err 'no reference'

# ---- A set ----

run malpan gen peak --suite set --count 8 --seed 1
says 'Cases written: 9, of which 1 were given and 8 made.'
expect_equal "$(cat set/01-given.out) $(head -1 set/02-random.in) $(head -1 set/09-random.in)" '5 1 5000'
check AC set right.py
run malpan gen peak --suite set --count 3
expect_in_err 'exists already'
run malpan gen peak --suite set --count 3 --force
expect_equal "$(echo set/*.in)" 'set/01-given.in set/02-random.in set/03-random.in set/04-random.in'

# ---- A package ----

# exits STATUS INPUT COMMAND...
exits() {
    printf '%b' "$2" | "${@:3}" >/dev/null 2>&1
    expect_equal "$?" "$1"
}

printf '1\n5\n' >peak/hidden.in
run malpan gen peak --package made --validator "$peak/validator.py" --tolerance 0.001
expect_status 0
expect_equal "$(echo made/data/sample/*)" 'made/data/sample/01-given.ans made/data/sample/01-given.in'
expect "its rule should be kept" grep -qx 'validator_flags: case_sensitive float_absolute_tolerance 0.001 float_relative_tolerance 0.001' made/problem.yaml
cc -o by_format made/input_validators/format/*.c
for validator in ./by_format 'python3 made/input_validators/validator1/adapter.py'; do
    read -ra words <<<"$validator"
    exits 42 "$(<made/data/secret/30-random.in)\n" "${words[@]}"
    exits 43 '2\n1 1001\n' "${words[@]}"
done
check AC made right.py
expect_json '[.cases, .folder.references]' '[32,["submissions/accepted/reference1/Main.py"]]'
check WA made slip.py
expect_numbers 3

cat >above.c <<'END'
#include <stdio.h>
int main(int count, char **arguments) {
    int output = 0, answer = 0;
    fscanf(fopen(arguments[2], "r"), "%d", &output);
    fscanf(fopen(arguments[count - 1], "r"), "%d", &answer);
    fputs(output < answer ? "too little\n" : "", stderr);
    return output < answer;
}
END
printf 'import sys\nsys.exit(int(open(sys.argv[2]).read()) < int(open(sys.argv[3]).read()))\n' >above.py
sed 's/print(best)/print(best + 1)/' right.py >more.py
for ending in c py; do
    malpan gen peak --package "with$ending" --checker above.$ending --count 3 >/dev/null
    expect "it should have a checker" grep -qx 'validation: custom' "with$ending/problem.yaml"
    check AC "with$ending" more.py
    check WA "with$ending" --run 'echo 4' --shrink-time 0
done
run malpan gen peak --package other --checker "$peak/generator.js"
expect_in_err 'must be in C, C++ or Python'
expect "nothing should be written" [ ! -e other ]
