# A roster, however it was saved, and its copy with the marks.
# shellcheck shell=bash source=tests/class/common.sh
source "$MALPAN_SOURCE/tests/class/common.sh"
export MALPAN_CACHE_MB=64 XDG_CACHE_HOME=$scratch/cache

make_zip moodle.zip <<'END'
{"학생 가_1001_assignsubmission_file/a.py": right, "학생 나_1002_assignsubmission_file/a.py": minus,
 "학생 다_1003_assignsubmission_file/a.hwp": "", "학생 마_1005_assignsubmission_file/a.py": absolute,
 "Visitor_1006_assignsubmission_file/a.py": right + "#"}
END

# sheet MARK MARK: the worksheet, with those marks for the first two students.
sheet() {
    cat <<END
Identifier,"Full name",Status,Grade,"Maximum Grade","Feedback comments"
"Participant 1001","학생 가","Submitted for grading",$1,10.00,"Two lines;
with ""quotes"", too"
"Participant 1002","학생 나","Submitted for grading - 2 hours late",$2,10.00,=1+1
"Participant 1003","학생 다","Submitted for grading",,10.00,
"Participant 1004","학생 라","No submission",,10.00,
"Participant 1005","학생 마","Submitted for grading",9.00,10.00,
END
}

sheet '' '' >grades.csv
run malpan check sum moodle.zip --find-time 0 --roster grades.csv
expect_status 1
expect 'only the marks differ' cmp grades-marked.csv <(sheet 10 2.50)
says '학생 나 (1002, late) WA 1/4'
says '학생 라 (1004) nothing handed in'
says '2 of 6 passed: 2 WA, 1 not checked, 1 with nothing handed in'
says "Marks filled in under 'Grade', out of 10: 2."
says 'Handed in nothing, and so left blank: 학생 라 (1004).'
says 'No score, and so left blank: 학생 다 (1003).'
says 'and so left out: Visitor (1006).'
says 'another mark already, which stays: 학생 마 (1005).'

# Each line saves the sheet in another way. The copy is the marked sheet, saved in that way.
while read -r saving; do
    sheet '' '' | bash -c "$saving" >saved.csv
    mark moodle.zip --roster saved.csv --marks copy.csv --force
    expect_scores 'Visitor=4 학생 가=4 학생 나=1 학생 다=none 학생 라=none 학생 마=2'
    expect "$saving" cmp copy.csv <(sheet 10 2.50 | bash -c "$saving")
done <<'END'
printf '\xef\xbb\xbf'; sed 's/$/\r/'
tr '\n' '\r'
iconv -t CP949
tr , '\t' | sed 's/$/\r/' | iconv -t UTF-16
iconv -t UTF-16BE
echo 'sep=;'; tr ,. ';,'
printf 'Marks of week 3,,\n\n'; sed 's/^"Part/,,,,,\n&/'
head -c -1
cat; echo 'Total,,,,50'
sed '1s/.*/식별자,"전체 이름",상태,성적,"최고 성적",피드백/; s/Participant /참여자/'
END

# ---- Canvas has a column for each assignment ----

make_zip canvas.zip <<<'{"onestudent_1021_91_a.py": absolute, "twostudent_LATE_1022_92_a.py": minus}'
gradebook() {
    printf '%s\n' 'Student,ID,SIS User ID,Section,Quiz (7),Sum of two (8),Current Score' \
        ',,,,Manual Posting,Manual Posting,' '    Points Possible,,,,10.00,5,(read only)' \
        "\"One, Student\",\"1,021\",1022,A,3,$1,30" "\"Two, Student\",1022.0,007,A$2"
}
gradebook '' '' >book.csv
mark canvas.zip --roster book.csv --column 'sum of two'
expect_scores 'One, Student=2 Two, Student=1'
expect 'a short row grows' cmp book-marked.csv <(gradebook 2.50 ,,1.25)

# ---- A teacher's own sheet, with plain files ----

mkdir class
echo "$right" | tee class/hw1_20270001.py class/학생다.py >class/학생라.py
echo "$minus" >'class/학생 나_과제.py'
printf '학번,이름,점수\n20270001,학생 가,\n20270002,학생 나,\n20270003,학생 다,\n20270004,학생 다,\n20270005,학생,\n' \
    >class/list.csv
sed -i '$s/학생/학/' class/list.csv
for _ in written 'and not taken for a student'; do
    mark class --roster class/list.csv
    expect_equal "$(wc -l <<<"$out")" 5
done
expect_equal "$(cut -d, -f3 class/list-marked.csv | paste -sd,)" '점수,100,25,,,'

# ---- An earlier copy is replaced unless it has been edited ----

make_zip moodle.zip <<<'{"학생 가_1001_assignsubmission_file/a.py": absolute, "학생 나_1002_assignsubmission_file/a.py": right}'
mark moodle.zip --roster grades.csv
expect 'a new version changes the mark' cmp grades-marked.csv <(sheet 5 10)
sheet 5 '' >grades-marked.csv
MALPAN_CACHE_MB=0 mark moodle.zip --roster grades.csv
expect 'to fill in more loses nothing' cmp grades-marked.csv <(sheet 5 10)
sheet 7 10 >grades-marked.csv
mark moodle.zip --roster grades.csv
expect_status 2
expect_in_err 'has marks or edits that would be lost'
expect "the teacher's mark stays" cmp grades-marked.csv <(sheet 7 10)

# ---- What is refused before any work ----

sheet '' '' | sed 's/10\.00/Pass/' >scale.csv
sheet '' '' | sed 's/1002/1001/' >twice.csv
sheet '' '' | sed 's/"Participant 1002"/1.23457E+11/' >short.csv
sheet '' '' | sed '$s/$/"open/' >open.csv
sed '/Points/d' book.csv >pointless.csv
cp moodle.zip book.xlsx
while IFS='|' read -r words complaint; do
    # shellcheck disable=SC2086 # they are several words
    mark moodle.zip $words
    expect_status 2
    expect_out ''
    expect_in_err "$complaint"
done <<'END'
--roster book.csv|several columns for marks: Quiz (7), Sum of two (8). Name one with --column
--roster book.csv --column Essay|no column called 'Essay'
--roster book.csv --column Quiz|nobody who handed work in is in book.csv
--roster pointless.csv --column Quiz|cannot tell what the mark is out of
--roster scale.csv|row 2: malpan cannot tell what the mark is out of
--roster twice.csv|the id 1001 twice, in rows 2 and 3
--roster short.csv|shortened the id to 1.23457E+11
--roster open.csv|a quotation mark is never closed
--roster book.xlsx|is a workbook. Save it as CSV
--roster sum/1.in|has no row of headings
--roster absent.csv|cannot read absent.csv
--roster grades.csv --marks grades.csv --force|is the input
--marks copy.csv|need --roster
END
expect_tidy
