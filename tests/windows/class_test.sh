# A download with Korean names in both encodings, from the zip to the pages and the marks.
# shellcheck shell=bash source=tests/windows/common.sh
source "$MALPAN_SOURCE/tests/windows/common.sh"
installed python

mkdir sum
echo '1 2' >sum/1.in
echo 3 >sum/1.out
export right=$'print(sum(map(int, input().split())))\n'
python3 "$MALPAN_SOURCE/tests/class/make_zip.py" '제출물 (1).zip' <<'END'
{"학생 가_1_assignsubmission_file/과제.py": right,
 "학생 나_2_assignsubmission_file/과제.zip".encode("cp949"): {"풀이.py".encode("cp949"): "print(input())"},
 "Élève_3_assignsubmission_file\\a.txt": right}
END
printf 'Identifier,Full name,Grade,Maximum Grade\r\nParticipant 1,,,10\r\nParticipant 2,,,10\r\n' >명단.csv
run malpan check sum '제출물 (1).zip' --json --find-time 0 --feedback 피드백 --roster 명단.csv
expect_status 1
expect_equal "$(field '"\(.solution) \(.score.passed)"')" 'Élève_3_assignsubmission_file/a.txt 1
학생 가_1_assignsubmission_file/과제.py 1
학생 나_2_assignsubmission_file/과제.zip/풀이.py 0'
expect 'a page has the name' test -s '피드백/학생 나_2_assignsubmission_file/feedback.html'
expect_equal "$(cut -d, -f3 명단-marked.csv | xargs)" 'Grade 10 0'

# By itself the program still starts, and says what it lacks.
cp "$exe" alone.exe
MALPAN_EXE=$PWD/alone.exe run malpan check sum '제출물 (1).zip'
expect_status 2
expect_in_err 'without the folder malpan-libarchive'
