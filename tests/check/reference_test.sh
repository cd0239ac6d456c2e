# A folder with a right solution: cases are made, a failure is shrunk, and no learner is blamed for
# a fault of the problem's.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

peak_folder peak input.format
cp "$peak/right.py" .
peak_slip slip.py
sed 's/best = None/best = 0/' right.py >zero.py

# ---- Counterexamples ----

check WA peak zero.py --count 100
expect_json '.counterexample | [.input, .expected, .got]' '["1\n-1\n","-1","0"]'
expect_json '[.problem, .game, .folder.format, .folder.references]' '["peak",null,"input.format",["reference.py"]]'
check WA peak slip.py --count 300 --save found.in
expect_numbers 3
expect_json .counterexample.shrunk true
expect "it should be legal" malpan validate peak found.in >/dev/null
expect_equal "$(python3 right.py <found.in)" "$(field .counterexample.expected)"
first=$out
check WA peak slip.py --count 300 --threads 1
expect_equal "$(jq -c .counterexample <<<"$out")" "$(jq -c .counterexample <<<"$first")"

{ cat right.py; printf 'while best < -700:\n    pass\n'; } >endless.py
check TLE peak endless.py --count 200 --time-limit 1
expect_numbers 1

# A given case that fails is cut down under the format, and one with no answer gets the reference's.
mkdir given
{ echo 40; echo "$(seq -s ' ' 18) 900 -600 900 $(seq -s ' ' 19)"; } >given/long.in
check WA peak slip.py --cases given --only-cases
expect_numbers 3

# A format that is looser than the generator beside it does not say which cuts are legal.
cp -R peak loose
printf 'print(2)\nprint(1, __import__("random").randint(1, 9))\n' >loose/generator.py
check WA loose slip.py --cases given --only-cases
expect_numbers 40

# Some faults need the most values, and each at its most.
mkdir heavy
printf 'N=1..300\nN of 0..9\n' >heavy/input.format
printf 'input()\nprint(sum(map(int, input().split())))\n' >heavy/reference.py
printf 'input()\nprint(min(2450, sum(map(int, input().split()))))\n' >capped.py
check WA heavy capped.py --count 20 --shrink-time 0

mkdir bare
cp peak/sample.* bare
check AC bare zero.py
expect "the next step should be a reference" contains "$(field .next)" --against
check AC bare zero.py --against right.py
expect "the next step should be a format" contains "$(field .next)" 'malpan draft'
check WA bare zero.py --against right.py --format peak/input.format --count 100
expect "it should say how to check again" contains "$(field .reproduce)" '--against right.py --format'

# Pasted examples are cases, and one that is cut short is spoken of.
mkdir pasted
printf '예제 입력 1\n2\n-3 -1\n예제 출력 1\n-1\n예제 입력 2\n9\n1 2 ...\n예제 출력 2\n45\n' >pasted/examples.txt
run malpan check pasted zero.py --find-time 0
says 'Counterexample (examples.txt #1)'
says 'This example is cut short'

# With new cases behind it, a fix needs no warning.
sed 's/run > best/run < best/' right.py >least.py
run malpan check peak least.py --json
expect_fix least.py right.py
expect "many cases should stand behind it" [ "$(finding fix cases)" -gt 100 ]

# ---- What a pass is worth ----

{ cat right.py; printf 'if best > 10**9:\n    print("too large")\n'; } >unreached.py
check AC peak unreached.py --count 30
expect_json '[.cases, .generated.cases, .generated.lines_never_run]' '[31,30,[10]]'
expect "the largest cases should come last" [ "$(field .generated.largest)" -gt 9000 ]
printf 'input()\nprint(-1 if "777" not in input()[:4] else 1)\n' >dull.py
mkdir dull
cp peak/input.format dull
run malpan check dull dull.py --against dull.py --count 30
says 'the answer is -1'
says 'Next: Nearly all the cases have one answer'

# ---- An assert in the reference discards an input ----

{ cat right.py; echo 'assert best > 0'; } >promise.py
check AC peak zero.py --against promise.py --count 60
expect "some should have been discarded" [ "$(field .generated.reference_crashed)" -gt 0 ]
printf 'assert int(input()) == 3\nprint(5)\n' >picky.py
printf 'print(5)\n' >five.py
run malpan check peak five.py --against picky.py --count 20
expect_status 0
says 'inputs were discarded, since picky.py crashed on them. AssertionError'

# ---- The problem's own faults ----

echo 'print(4)' >four.py
blames 'the reference four.py fails the given case sample.in' peak right.py --against four.py
expect_in_err '2 -1 4'
echo 'print(1 // 0)' >crash.py
blames ZeroDivisionError peak right.py --against crash.py
echo 'print(' >broken.py
blames "the problem's own program broken.py does not compile" peak right.py --against broken.py
blames 'the generator crash.py crashed, with the seed' peak right.py --generator crash.py
printf 'N=4..9\nN of -9..9\n' >narrow.format
blames 'the format narrow.format refuses the given case sample.in' peak right.py --format narrow.format
printf 'N=1..9\nN off 3\n' >bad.format
blames 'bad.format:2:' peak right.py --format bad.format
blames 'none of the languages' peak right.py --against peak/sample.in
blames 'cannot read nowhere.py' peak right.py --against nowhere.py
blames '--against does not apply to newgame1' newgame1 right.py --against right.py
blames 'no right solution to answer new ones' dull right.py

# Whichever of two references the learner agrees with, they are not the one at fault.
cp -R peak two
cp zero.py two/correct.py
blames 'the references reference.py and correct.py disagree' two right.py
blames 'the references reference.py and correct.py disagree' two zero.py
blames 'the references reference.py and correct.py disagree' two zero.py right.py
expect_equal "$(grep -c disagree <<<"$err")" 1

# A validator's refusal is never a counterexample.
printf 'input()\nassert max(map(int, input().split())) > 0\n' >positive.py
check AC peak zero.py --validator positive.py --count 60
printf '1\n-5\n' >given/long.in
run malpan check peak zero.py --validator positive.py --cases given --count 0
expect_status 0
says 'Given inputs left out: 1. The first is long.in, which positive.py did not take.'
blames 'input.format gave no input that could be used' dull right.py --against right.py --validator crash.py
printf 'print(1, 2)\n' >unlike.py
cp -R peak leftover
cp unlike.py leftover/generator.py
blames 'generator.py gave no input that could be used' leftover right.py --count 20

# ---- Several right answers ----

# A checker may ask for the end of a file straight after the last word.
printf 'import sys\nsys.exit(any(open(path).read() != "5" for path in sys.argv[2:]))\n' >strict.py
check AC bare right.py --checker strict.py

mkdir split
echo 10 >split/1.in
echo 1 9 >split/1.out
echo 'N=2..1000' >split/input.format
echo 'print(1, int(input()) - 1)' >split/reference.py
cat >split/checker.py <<'END'
import sys

total, output, answer = (open(path).read().split() for path in sys.argv[1:])
if len(output) != 2:
    sys.exit(2)
if min(map(int, output)) < 1 or sum(map(int, output)) != int(total[0]):
    sys.exit("the parts must be positive and add up to N")
END
printf 'n = int(input())\nprint(n // 2, n - n // 2)\n' >halves.py
printf 'n = int(input())\nprint(n // 2, n // 2)\n' >odd.py
check AC split halves.py
check WA split odd.py
expect_json '[.counterexample.input, .note_places.checker.text]' '["3\n","the parts must be positive and add up to N"]'
check PE split four.py
blames 'the checker crash.py crashed' split halves.py --checker crash.py
echo 'raise SystemExit(1)' >never.py
blames 'the checker never.py refuses the very answer' split halves.py --checker never.py
echo 'raise SystemExit(3)' >unsure.py
blames 'found fault with the problem' split halves.py --checker unsure.py

mkdir third
echo 1 >third/1.in
printf 'Answer 0.333333\n1000000\n' >third/1.out
# within VERDICT TOLERANCE OUTPUT
within() { check "$1" third --tolerance "$2" --run "printf '$3'"; }
within WA 0 'Answer 0.3333333\n1000000'
within AC 1e-6 'Answer 0.3333333\n1000001'
within AC 1e-6 'Answer 3.33334e-1\n1e6'
within WA 1e-6 'Answer 0.333333\n1000002'
expect_json .counterexample.differs.line 2
within WA 1e-6 'Answer nan\n1000000'
within WA 1e-6 'answer 0.333333\n1000000'
within PE 1e-6 'Answer 0.3333333 1000000'
blames '--tolerance needs a number' third right.py --tolerance wide

# ---- Many tests in one input ----

mkdir many
printf 'T=1..10\nT times:\n  N=1..20\n  N of 1..99\n' >many/input.format
cat >many/reference.py <<'END'
for test in range(1, int(input()) + 1):
    seen = set()
    input()
    seen.update(input().split())
    print(f"#{test}", len(seen))
END
{ echo 'seen = set()'; sed '/seen = set/d' many/reference.py; } >leftover.py
run malpan check many leftover.py --find-time 0
says 'That is test #2 of the 2 in this input. No failure was found with one test alone'
sed 's/len(seen))/min(len(seen), 2))/' many/reference.py >capped.py
check WA many capped.py --count 100
expect_json '.counterexample | [.input[:4], .differs.test]' '["1\n3\n",1]'
cat >Solution.java <<'END'
import java.util.*;

class Solution {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int test = 1, tests = in.nextInt(); test <= tests; test++) {
            Set<Integer> seen = new HashSet<>();
            for (int left = in.nextInt(); left > 0; left--) seen.add(in.nextInt());
            System.out.println("#" + test + " " + seen.size());
        }
    }
}
END
check AC many Solution.java --diagnose-time 0
expect_json .warnings '[]'

# ---- A reference by brute force ----

cat >brute.py <<'END'
input()
numbers = [int(word) for word in input().split()]
while len(numbers) > 25:
    pass
print(max(sum(numbers[i:j]) for j in range(len(numbers) + 1) for i in range(j)))
END
run malpan check peak right.py --against brute.py --count 100 --diagnose-time 0
expect_status 0
says 'Large inputs are untested'
says 'Passed all 95 cases'
