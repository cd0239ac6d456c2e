# Which files of a class get a row, and what is refused. An empty program is judged without a run.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

make_files() { for file; do mkdir -p "$(dirname "$file")" && : >"$file"; done; }
expect_rows() { expect_equal "$(jq -r '"\(.solution) \(.verdict)"' <<<"$out" | paste -sd,)" "$1"; }

make_files hw/{s10,s2,김철수/src}/Main.java hw/bin/a.py hw/Ann.c hw/late.zip hw/ruby/a.rb \
    hw/{.git/hook.py,.a.py,__MACOSX/s2/Main.java,Ann.c~,Ann,s2.zip,old.CSV,Thumbs.db} \
    hw/s2/{Main.class,notes.txt,module-info.java,__pycache__/a.py} hw/김철수/bin/Main.class
mkdir hw/cases hw/nothing
malpan gen newgame2 --seed 1 >hw/cases/1.in
mkfifo hw/pipe.py
ln -s nowhere hw/gone.c
ln -s .. hw/s2/up
head -c 1100000 /dev/zero >hw/huge.js
run malpan check newgame2 hw --cases hw/cases --json --lang ko
expect_status 1
expect_rows 'hw/Ann.c CE,hw/bin/a.py CE,hw/gone.c null,hw/huge.js null,hw/late.zip null,hw/nothing null,hw/pipe.py null,hw/ruby null,hw/s2/Main.java CE,hw/s10/Main.java CE,hw/김철수/src/Main.java CE'
for reason in 'cannot read hw/gone.c: No such' 'hw/huge.js is larger' 'hw/late.zip does not end in' \
    'the folder hw/nothing has no file of C' 'hw/pipe.py is not an ordinary file'; do
    expect_in_out "$reason"
done
rm hw/s2/up

# The same students, by a pattern. A file that is named twice has one row.
run malpan check newgame2 hw/{s2,s10/,s2/Main.java,__MACOSX,old.CSV,nothing} missing.py --json
expect_rows 'hw/nothing null,hw/s2/Main.java CE,hw/s10/Main.java CE,missing.py null'

# A student who sent no program is seen in a group's folder too.
make_files school/{a,b}/{kim/a.c,lee/a.c} school/b/park/a.hwp
run malpan check 새로운 게임 2 school/ --json
expect_rows 'school/a/kim/a.c CE,school/a/lee/a.c CE,school/b/kim/a.c CE,school/b/lee/a.c CE,school/b/park null'

# Names lose the folders that they share, and line up by the columns that they take.
long=$(printf 'x%.0s' {1..50}).c
make_files "hw/$long"
run malpan check newgame2 hw/김철수 hw/s2 hw/gone.c "hw/$long"
expect_equal "$(grep -v '^    [^ ]' <<<"$out" | head -8)" "\
File                  Verdict     Time   Memory  Mistake
gone.c                not checked
s2/Main.java          CE
$long
                      CE
김철수/src/Main.java  CE

0 of 4 passed: 3 CE, 1 not checked"
expect_in_out 'For one report: malpan check newgame2 hw/s2/Main.java --seed 1'
expect_in_out 'Next: See to the files that were not checked'
run malpan check newgame2 hw/s2 hw/gone.c --lang ko
expect_in_out '2개 중 0개 통과: CE 1개, 검사 못 함 1개'

# The table's own file is no submission.
(cd school/a && malpan check newgame2 . >table.txt)
expect 'the table may be kept in the folder' grep -qx '0 of 2 passed: 2 CE' school/a/table.txt

# A missing compiler costs only the files that need it.
echo 'int main() {}' >needs.c
run env PATH=/nowhere "$MALPAN" check newgame2 needs.c hw/Ann.c --json
expect_rows 'hw/Ann.c CE,needs.c null'
expect_in_out 'checking C needs gcc'
run malpan check newgame2 missing.py missing.c
expect_status 2

# With no row to write, the results of an earlier check stay.
echo earlier >kept.csv
run env TMPDIR=/nowhere malpan check newgame2 hw --csv kept.csv
expect_status 2
expect_in_err 'cannot work in /nowhere'
expect_equal "$(<kept.csv)" earlier

run malpan check newgame2 hw/s10 --csv /dev/full --html page.html
expect_status 2
expect_in_err 'cannot write /dev/full'
expect_in_out '0 of 1 passed'
expect 'the other output is written' [ -s page.html ]

echo work | tee hw/late.zip >hw/Ann.c
ln -s hw/Ann.c link.csv
while IFS='|' read -r words complaint; do
    # shellcheck disable=SC2086 # they are several words
    run malpan check newgame2 $words
    expect_status 2
    expect_out ''
    expect_in_err "$complaint"
done <<'END'
hw --watch|--watch is for one file
hw/Ann.c hw/s2 --save a.in|--save is for one file
hw/Ann.c hw/s2 --run ./a.out|the same for every file
--run ./a.out --csv a.csv|--csv needs the names
hw/nothing|the folder hw/nothing has no file
hw/old.CSV hw/Thumbs.db|none of these
hw --csv link.csv|is the same file as the input, hw/Ann.c
hw --html hw/late.zip|is the input
hw --csv hw/s2.zip|is the input
--csv hw/Ann.c hw/s2 hw/s10|looks like a program
hw --csv both --html both|named for two outputs
hw --csv nowhere/a.csv|cannot write nowhere/a.csv
END
expect_equal "$(cat hw/late.zip hw/Ann.c)" $'work\nwork'
expect_tidy
