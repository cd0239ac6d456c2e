#!/usr/bin/env bash
# An output replaces only its own kind of file, and a table only if nobody has edited it.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"
cp "$MALPAN_SOURCE/examples/newgame2.in" game.in
mkdir sums class
echo 1 | tee sums/1.in >sums/1.out
echo 'echo 0.50' | tee a.sh >class/김.sh
echo 'echo 1' >class/lee.sh
quick='--only-cases --cases game.in --diagnose-time 0 --shrink-time 0'

# refused FILE COMPLAINT COMMAND: before any work, and the file stays as it was.
refused() {
    cp "$1" before
    run sh -c "$3"
    expect_equal "$status $out" '2 '
    expect_in_err "$2"
    expect "$1 is untouched" cmp "$1" before
}

# replaced FILE COMMAND
replaced() {
    touch -d 2001-01-01 "$1"
    run sh -c "$2"
    expect_equal "$err" ''
    expect "$1 is written by: $2" [ "$1" -nt game.in ]
}
touch -d 2002-01-01 game.in

while read -r command; do
    for contents in 'PK\3\4\0marks' '<!doctype html>\n<title>Mine</title>\n' 'name,mark\nkim,10\n'; do
        printf %b "$contents" >mine
        refused mine 'add --force' "$command mine"
    done
    replaced mine "$command mine --force"
    replaced mine "$command mine"
    : >mine
    replaced mine "$command mine"
done <<END
malpan replay newgame2 game.in --html
malpan analyze platforms --board 2x2 --html
malpan solve platforms --board 2x2 --proof
malpan check newgame2 --run 'sh a.sh' $quick --html
malpan check newgame2 --run 'sh a.sh' $quick --save
malpan check sums --run 'sh a.sh' --save
malpan check newgame2 a.sh --run 'sh a.sh' $quick --csv
END
malpan replay newgame2 game.in --html page
refused page 'is not a certificate' 'malpan solve platforms --board 2x2 --proof page'

# ---- What --force does not allow ----

refused game.in 'is the input' 'malpan replay newgame2 game.in --html game.in --force'
refused sums/1.out 'is the input' "malpan check sums --run 'sh a.sh' --save sums/1.out --force"
# shellcheck disable=SC2016 # they are for the command's shell
for word in a.sh '*.sh' './?.sh' '[a-c].s*' '$PWD/*.sh' '../*/a*'; do
    refused a.sh 'is the input' "malpan check newgame2 --run 'sh $word' $quick --save a.sh --force"
done
cp game.in saved.in
replaced saved.in "malpan check newgame2 --run 'sh *.sh class/*' $quick --save saved.in"

# ---- A table ----

table="malpan check newgame2 class/* --run 'sh \"\$1\"' $quick --csv marks.csv"
run sh -c "$table --lang ko"
cp marks.csv written.csv

# resave ENCODING STATEMENT: as Excel saves it, with few quotes and short numbers, after an edit.
resave() {
    python3 -c 'import csv, sys
rows = list(csv.reader(open("written.csv", encoding="utf-8-sig", newline="")))
for row in rows[1:]:
    row[7] = "%g" % float(row[7] or 0) if row[7] else ""
    while not row[-1]:
        row.pop()
exec(sys.argv[2])
csv.writer(open("marks.csv", "w", encoding=sys.argv[1], newline="")).writerows(rows)' "$@"
}

for encoding in utf-8-sig utf-8 cp949; do
    resave $encoding pass
    replaced marks.csv "$table"
done
for edit in 'rows[1][1] = "AC"' 'rows[2] += [""] * 5 + ["10"]' 'rows[0].append("Mark")' 'del rows[2]' \
    'rows[1:] = rows[:0:-1]' 'rows.append(["park"])' 'rows = [["x"] + row for row in rows]' \
    'rows[2][3] = "late"' 'rows[1][8] += "0"'; do
    resave cp949 "$edit"
    refused marks.csv 'marks.csv has been edited' "$table"
done
resave utf-8-sig 'rows = [row[:11] for row in rows]'
refused marks.csv '체크섬이 없어' "$table --lang ko"
replaced marks.csv "$table --force"

# A checksum holds in later releases.
expect 'there is a stored table' cp "$MALPAN_SOURCE/tests/cli/fixtures/table.csv" marks.csv
replaced marks.csv "$table"

# It may be edited while the class is being checked.
echo 'echo park,10 >>marks.csv' >class/lee.sh
run sh -c "$table --trust"
expect_status 2
expect_in_err 'marks.csv has been edited'
expect_equal "$(tail -n 1 marks.csv)" park,10
