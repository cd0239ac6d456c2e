# Any problem, as a folder of inputs with their answers.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

# The problem: N, then N numbers. Print the sum of the first, of the first two, and so on.
mkdir -p sums/more
write_case sums/1.in sums/1.out 1
write_case sums/2.in sums/2.ans 3
write_case sums/more/10.in sums/more/10.out 5
cp "$fixtures/sums/right.py" .

# ---- Verdicts ----

check AC sums right.py
expect_json '[.game, .problem, .cases, .counterexample]' '[null,"sums",3,null]'
run malpan check sums/ right.py
says 'AC Passed all 3 cases Problem: sums. Inputs with an answer: 3.'
says 'Next: A judge has many more cases'
cd sums && check AC . ../right.py && cd ..
expect_json .problem '"sums"'

# prints VERDICT LINE FORMAT: for the sums 1, 3 and 6.
mkdir one
write_case one/a.in one/a.out 3
prints() {
    check "$1" one --run "printf '$3'"
    expect_json .counterexample.differs.line "$2"
}
prints AC null '1\n3\n6'
prints AC null '1 \t\r\n3\r\n6  \n\n \n'
prints PE 1 '1 3 6\n'
prints PE 1 ' 1\n3\n6\n'
prints PE 1 '\n1\n3\n6\n'
prints PE 3 '1\n3\n\n6\n'
prints WA 1 '13\n6\n'
prints WA 2 '1\n03\n6\n'
prints WA 3 '1\n3\n'
prints WA 4 '1\n3\n6\n0\n'
prints WA 3 '1\n3\n6\0\n'
prints WA 1 ''
expect_notes no-output
prints WA 3 '1\n3\n7\n'
expect_json .counterexample '{"input":"3\n1 2 3\n","expected":"1\n3\n6","got":"1\n3\n7","differs":{"line":3},"case":"a.in","shrunk":false}'
run malpan check one --run 'echo 1 3 6'
expect_status 1
says 'PE Presentation error on case 1'
says 'Next: Make the spaces and the line breaks'
check RE one --run 'printf "1\n3\n6\n"; exit 3'
expect_notes exit-status

: >one/a.out
check AC one --run true
check WA one --run 'echo 0'

# ---- All of a long output is compared, and the lines round the difference are shown ----

mkdir long
echo go >long/1.in
seq 300000 >long/1.out
check AC long --run 'seq 300000'
run malpan check long --run 'seq 300000 | sed 150000s/0/o/' --html long.html
expect_in_out 'The output first differs on line 150000.

Expected:
   ...
  149997  149997
  149998  149998
  149999  149999
> 150000  150000
  150001  150001'
expect_in_out '> 150000  15o000'
expect "the report should be short" [ "${#out}" -lt 2000 ]
expect "the page should show it too" grep -q '150000  15o000' long.html
check AC long --run 'seq 300000 | sed "s/$/ /"'
seq -s ' ' 300000 >long/1.out
check WA long --run "seq -s ' ' 300000 | sed 's/ 150000 / 15 /'"
expect "a long line should be shown where it differs" contains "$(field .counterexample.got)" '149999 15 150001'
echo 'open("out.txt", "w").write(" ".join(map(str, range(1, 300001))))' >writes.py
check WA long writes.py
expect_json .answers_right true
expect_notes writes-file

# ---- 64 MB each way, and no more ----

mkdir large
head -c $((64 << 20)) < <(yes 123456789abcdef) >large/1.in
ln large/1.in large/1.out
check AC large --run cat --time-limit 60
expect_json .cases 1

# refused WORDS ARGUMENT...
refused() {
    run malpan check "${@:2}"
    expect_status 2
    expect_in_err "$1"
    expect_out ''
}
truncate -s $(((64 << 20) + 1)) large/2.in
echo 1 >large/2.out
refused 'large/2.in is larger than the limit of 64 MB' large --run 'touch ran'
mv large/2.in large/2.ans && echo 1 >large/2.in
refused 'large/2.ans is larger than the limit of 64 MB' large --run 'touch ran'
expect "nothing should have run" [ ! -e ran ]
rm -r large
check OLE one --run yes

# ---- Finding the cases ----

for names in 'input1.txt output1.txt' 'in_2.txt out_2.txt' 'A.IN a.Out' '1.in.txt 1.out.txt' \
    'sample_input.txt sample_output.txt' 'input/input00.txt output/output00.txt' 'in/7 ans/7' \
    'in/1.in out/1.out' '예제.in 예제.out' 'sign-in/1.in sign-in/1.out'; do
    read -r input answer <<<"$names"
    rm -rf pair && mkdir -p "pair/$(dirname "$input")" "pair/$(dirname "$answer")"
    write_case "pair/$input" "pair/$answer" 2
    check WA pair --run 'echo 9'
    expect_json '[.counterexample.case, .counterexample.expected]' "[\"$input\",\"1\\n3\"]"
done

# As Windows saves them, beside what is no case.
mkdir saved saved/.git
printf '\xef\xbb\xbf2\r\n1 2' >saved/1.in
printf '1\r\n3\r\n' | iconv -t UTF-16 >saved/1.out
printf '말판\n' | iconv -t CP949 | tee saved/2.in >saved/2.out
touch saved/input.txt saved/notes.txt saved/a.out saved/._3.in saved/.git/4.in
ln -s . saved/again
check AC saved --run 'tee -a got | sed "s/^2$/1/; s/^1 2$/3/"' --threads 1 --trust
expect_equal "$(<got)" $'2\n1 2\n말판'
# Where there are both, NAME.out is what some program printed.
echo 5 >one/a.ans
check AC one --run 'echo 5'

mkdir empty
refused 'empty has no cases. malpan looked for examples.txt, and at every depth for NAME.in with NAME.out or NAME.ans' empty right.py
touch saved/3.in
refused 'saved/3.in has no answer. malpan looked for 3.ans, 3.out' saved right.py
mv saved/3.in saved/input3.txt
refused 'input3.txt has no answer. malpan looked for answer3.txt, output3.txt' saved right.py
rm saved/input3.txt && mkfifo saved/3.in && touch saved/3.out
refused 'saved/3.in is not an ordinary file' saved right.py
refused "there is no game or folder 'absent'" absent right.py
refused sums/1.out sums right.py --save sums/1.out
cp -r sums gone
refused 'could not be read any more' gone --run 'rm -f gone/2.*; python3 right.py' --threads 1 --trust

# A game's name is the game.
cp -r sums newgame2
check AC ./newgame2 right.py
check RE newgame2 right.py --shrink-time 0
expect_json '[.game, .problem]' '["newgame2","newgame2"]'

check AC empty right.py --cases sums/2.in --cases sums/more
expect_json .cases 2
check WA sums right.py --cases one --only-cases
expect_json .counterexample.case '"a.in"'

# A much smaller case that fails is the better example.
write_case sums/0.in sums/0.out 500
check WA sums --run 'echo 7' --save found
expect_json '[.cases, .counterexample.case]' '[1,"1.in"]'
expect "it should be saved" cmp found sums/1.in
rm sums/0.*

# No limit of the games' holds here.
cat >deep.py <<'END'
import sys
sys.setrecursionlimit(10**6)
def down(n): return n and down(n - 1) + 1
print(down(100000) // 20000)
END
check AC one deep.py

# ---- A crash's line and a fix, in each language ----

for ending in c cpp py java js; do
    checks_sums "$ending"
done
run malpan check sums slip.py
says "it passes all 3 cases. That is too few to call it a fix"
says "add a right solution"
run malpan check sums slip.py --cases sums/2.in --only-cases
says "it passes its 1 case. That is too few to call it a fix"

# ---- A class ----

mkdir class
cp right.py class/kim.py && cp slip.py class/lee.py && cp -r sums class/
sed 's/print(total)/print(total, end=" ")/' right.py >class/park.py
run malpan check class/sums class --csv marks.csv --html class.html
expect_status 1
says '1 of 3 passed: 1 PE, 1 RE'
expect "a row should have both answers" grep -q '^"park.py","PE",.*"1 3 6","1 3 6"' marks.csv
expect "the page should name the problem" grep -q '"problem":"sums"' class.html
run malpan check sums class/*.py absent.py --json --find-time 0
expect_equal "$(jq -sc 'map([.game, .problem, .verdict])' <<<"$out")" \
    '[[null,"sums",null],[null,"sums","AC"],[null,"sums","RE"],[null,"sums","PE"]]'

# ---- At each save, the last counterexample first ----

has_reports() { [ "$(wc -l <reports)" = "$1" ]; }
sed 's/print(total)/print(total + (count > 3))/' right.py >watched.py
set -m
malpan check sums watched.py --watch --json --find-time 0 >reports 2>/dev/null &
set +m
expect "it should check at once" soon has_reports 1
echo '# again' >>watched.py
expect "it should check again" soon has_reports 2
write_case sums/4.in sums/4.out 4
cp right.py watched.py
expect "and again" soon has_reports 3
kill -INT $!
wait $!
expect_equal "$(jq -sc 'map([.verdict, .cases])' reports)" '[["WA",3],["WA",1],["AC",4]]'
