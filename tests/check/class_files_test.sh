# Which files of a class get a row, and what is refused. An empty program is judged without a run.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

make_files() { for file; do mkdir -p "$(dirname "$file")" && : >"$file"; done; }
expect_rows() { expect_equal "$(jq -r '"\(.solution) \(.verdict)"' <<<"$out" | paste -sd,)" "$1"; }

make_files hw/{s10,s2,김철수/src}/Main.java hw/bin/a.py hw/Ann.c hw/late.zip hw/ruby/a.rb \
    hw/{.git/hook.py,._Ann.c,__MACOSX/s2/Main.java,Ann.c~,Ann,s2.zip,Thumbs.db} \
    hw/s2/{Main.class,notes.txt,module-info.java,__pycache__/a.py} hw/김철수/bin/Main.class
mkdir hw/cases hw/nothing
malpan check newgame2 hw/Ann.c --csv hw/old.CSV --html hw/old.html >/dev/null
malpan gen newgame2 --seed 1 >hw/cases/1.in
mkfifo hw/pipe.py
ln -s nowhere hw/gone.c
ln -s .. hw/s2/up
head -c 1100000 /dev/zero >hw/huge.js
run malpan check newgame2 hw --cases hw/cases --json --lang ko
expect_status 1
expect_rows 'hw/Ann.c CE,hw/bin/a.py CE,hw/gone.c null,hw/huge.js null,hw/late.zip null,hw/nothing null,hw/pipe.py null,hw/ruby null,hw/s2/Main.java CE,hw/s10/Main.java CE,hw/김철수/src/Main.java CE'
for reason in 'cannot read hw/gone.c: No such' 'hw/huge.js is larger' 'hw/late.zip is not a zip' \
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

# Each line has the files of a class, and after the bar its rows. Whatever may be a student has one.
while IFS='|' read -r files rows; do
    mkdir each && cd each || exit
    # shellcheck disable=SC2086 # they are several words
    make_files $files
    run malpan check newgame2 . --json
    expect_equal "$files: $(field '.solution[2:]' | paste -sd' ')" "$files: $rows"
    cd .. && rm -r each
done <<'END'
zip/kim.c zip/park.c zip/lee.txt zip/choi.zip __MACOSX/zip/._kim.c|zip/choi.zip zip/kim.c zip/lee.txt zip/park.c
a/b/Main.java a/b/lee.txt a/b/Choi.class|a/b/Choi.class a/b/lee.txt a/b/Main.java
a/kim.py a/lee.txt a/oh.class b/park.c b/choi.zip|a/kim.py a/lee.txt a/oh.class b/choi.zip b/park.c
a/kim/Main.java a/lee/lee.hwp b/park.c b/oh.c b/choi.exe|a/kim/Main.java a/lee b/choi.exe b/oh.c b/park.c
a.c b.html c.md d.class e.csv f.xlsx g.json h.sln i.c~ j.out|a.c b.html c.md d.class e.csv f.xlsx g.json h.sln i.c~ j.out
a.c .b.c .c/Main.java d_test.go e/Main.class f/.DS_Store|.b.c .c/Main.java a.c d_test.go e f
j.kim/a.c j.txt j.kim.zip|j.kim/a.c j.txt
Kim.java Kim.class Kim$1.class Kim.java.bak Kim.pdf .DS_Store ~$marks.xlsx|Kim.java
a/Main.java a/report.pdf a/.history/Main_1.java a/img/1.png b/b.c b/notes.txt|a/Main.java b/b.c
a/Boj.java a/Piece.class a/README.md a/bin/Boj.class a/input.txt b/x.c b/y.exe|a/Boj.java b/x.c
a/Program.cs a/obj/Debug/a.AssemblyInfo.cs b/x.go b/x_test.go b/go.mod|a/Program.cs b/x.go
END
make_files pattern/{kim.c,kim.zip,lee.html,park.class,Thumbs.db}
run malpan check newgame2 pattern/* --json
expect_rows 'pattern/kim.c CE,pattern/lee.html null,pattern/park.class null'
malpan replay newgame2 hw/cases/1.in --html pattern/choi.html
cp hw/cases/1.in pattern
run malpan check newgame2 pattern --cases pattern --json
expect_rows 'pattern/choi.html null,pattern/kim.c CE,pattern/lee.html null,pattern/park.class null'
ln -s . pattern/oh
run malpan check newgame2 pattern --json
expect_in_out 'pattern/oh leads back'

# Names lose the folders that they share, and line up by the columns that they take.
long=$(printf 'x%.0s' {1..50}).c
make_files "hw/$long"
run malpan check newgame2 hw/김철수 hw/s2 hw/gone.c "hw/$long"
expect_equal "$(grep -v '^    [^ ]' <<<"$out" | head -8)" "\
File                  Verdict   Score     Time   Memory  Mistake
gone.c                not checked
s2/Main.java          CE         0/30
$long
                      CE         0/30
김철수/src/Main.java  CE         0/30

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
run env TMPDIR=/nowhere malpan check newgame2 hw --csv kept.csv --force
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
--csv hw/Ann.c hw/s2 hw/s10 --force|looks like a program
hw --html hw/late.zip --force|is the input
hw --html hw/s2/Main.class --force|is the input
hw --csv both --html both|named for two outputs
hw --csv nowhere/a.csv|cannot write nowhere/a.csv
END
expect_equal "$(cat hw/late.zip hw/Ann.c)" $'work\nwork'
expect_tidy
