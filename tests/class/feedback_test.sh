# Each student's own page: where it goes, and what it keeps back.
# shellcheck shell=bash source=tests/class/common.sh
source "$MALPAN_SOURCE/tests/class/common.sh"

pages() { (cd "$1" && find . -type f | LC_ALL=C sort | cut -c3- | paste -sd'|'); }

# The reference turns one of the teacher's inputs down, and a report quotes its line for that.
printf 'a, b = map(int, input().split())\nassert a != 60606, "secret of the reference"\nprint(a + b)\n' \
    >sum/model_answer.py
echo '60606 1' >sum/hidden.in
make_zip moodle.zip <<'END'
{"Student One_1_assignsubmission_file_/a.py": minus, "Student Two_2_assignsubmission_file_b.py": minus,
 "Student <b>_3_assignsubmission_onlinetext/onlinetext.html": "<p>Later.</p>",
 "Student Four_4_assignsubmission_file/d.py": right}
END
run malpan check sum moodle.zip --against sum/model_answer.py --feedback pages --html class.html
expect_status 1
says 'zip what is in pages'
expect_equal "$(pages pages)" 'Student Four_4_assignsubmission_file/feedback.html|Student One_1_assignsubmission_file_/feedback.html|Student Two_2_assignsubmission_file_feedback.html|Student _b__3_assignsubmission_onlinetext/feedback.html'
one='pages/Student One_1_assignsubmission_file_/feedback.html'
for secret in 'Student Two' 'secret of the' model_answer hidden.in 'a + b'; do
    expect "the teacher's page should have '$secret'" contains "$(page_data class.html)" "$secret"
    expect "a student's should not" lacks "$(page_data "$one")" "$secret"
done
expect 'no other case is shown' lacks "$(cat pages/*/* pages/*.html)" 71717
out=$(page_data "$one")
expect_json '[.feedback.student, .feedback.score, .report.solution]' '["Student One","Cases passed: 1 of 4","a.py"]'
expect_json '.report.findings[0] | [.kind, .line, .quote, .detail]' '["candidate",2,"print(a - b)",""]'
expect 'it has its counterexample' test -n "$(field .report.counterexample.input)"
out=$(page_data pages/*onlinetext/*)
expect_json '[.feedback.student, .report]' '["Student <b>",null]'
expect 'it says why' contains "$(field .feedback.remark)" 'No program'
expect 'a name is no markup' lacks "$(cat pages/*onlinetext/*)" 'Student <b>'
expect_equal "$(page_data pages/*Four*/* | jq -r .report.next)" 'Nothing is left to mend.'
rm sum/model_answer.py sum/hidden.in

run malpan check sum moodle.zip --feedback pages --show-fix
expect 'the fix is shown if asked for' contains "$(page_data "$one")" 'a + b'

mkdir lent
echo 'a, b = map(int, input().split())
total = a * 9 // 7
print(total)' | tee lent/one.py >lent/two.py
sed 's/total = .*/total = a + b + 77 - 77/' lent/one.py >model.py
echo '-99999..99999 -99999..99999' >lent.format
run malpan check sum lent --against model.py --format lent.format --feedback lent-pages --show-fix --html class.html
expect "the teacher sees a fix in the reference's code" contains "$(page_data class.html)" '77 - 77'
expect 'a student never does' lacks "$(cat lent-pages/*)" '77 - 77'

make_zip canvas.zip <<<'{"one_LATE_1_91_hw.py": right, "two_2_text.html": right}'
mark canvas.zip --feedback deep/er
expect_equal "$(pages deep/er)" 'one_LATE_1_91_hw.py.html|two_2_text.html'

# No page takes another's place, or shows where the teacher keeps things.
mkdir -p private/class
echo 'print(int(input()))' | tee private/class/{con,one}.py >private/class/ONE.txt
ln -s nowhere private/class/gone.py
for _ in written 'and not taken for students'; do
    mark "$PWD/private/class" --feedback private/class/pages
    expect_equal "$(wc -l <<<"$out")" 4
done
expect_equal "$(pages private/class/pages)" 'ONE (2).html|_con.html|gone.html|one.html'
expect 'a traceback is shown' grep -q 'one.py.*ValueError' private/class/pages/one.html
expect 'without the path' lacks "$(cat private/class/pages/*)" private/
expect 'or the command' lacks "$(page_data private/class/pages/one.html)" 'malpan check'

echo mine >"$one"
while IFS='|' read -r words complaint; do
    # shellcheck disable=SC2086 # they are several words
    mark $words
    expect_status 2
    expect_out ''
    expect_in_err "$complaint"
done <<'END'
moodle.zip --feedback pages|is not a page that malpan wrote
moodle.zip --feedback canvas.zip/pages|cannot write canvas.zip/pages
moodle.zip --feedback sum|a folder of its own
private/class --feedback private/class --force|a folder of its own
moodle.zip --show-fix|--show-fix needs --feedback
END
expect_equal "$(<"$one")" mine
expect_tidy
