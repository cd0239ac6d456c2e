#!/usr/bin/env bash
# malpan draft: what it reads, writes, prints and refuses.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"

mkdir sum empty odd cut
printf '%s\r\n' '입력' '첫째 줄에 N이 주어진다. (1 ≤ N ≤ 500)' '출력' '합을 출력한다.' \
    '예제 입력 1 복사' 3 '10 20 3' '예제 출력 1 복사' 33 >sum/examples.txt
printf '4\n7 7 1 900\n' >sum/1.in
echo 915 >sum/1.out

run malpan draft sum
expect_status 0
expect_in_out 'Examples studied: 2 of 2.'
expect_in_out 'N=1..500 '
expect_in_out 'It makes inputs such as these:'
expect_equal "${out##*$'\n'}" '    malpan check sum SOLUTION --against REFERENCE'
expect 'the guess is marked' grep -qx 'N of 1..1000 *# guess' sum/input.format
run malpan validate sum <sum/1.in
expect_status 0

echo 'my own' >sum/input.format
run malpan draft sum
expect_status 2
expect_in_err 'never overwrites'
expect_equal "$(<sum/input.format)" 'my own'

run malpan draft sum --as python
expect_status 0
expect_in_out 'input.format unless it is right'
expect 'a generator is written' grep -q 'N = random.randint(1, 500)' sum/generator.py
run malpan draft sum --as python
expect_status 2

printf 'a\tresult\n[1, 2, ...]\t9\n[4, 5]\t9\n' >cut/examples.txt
run malpan draft cut
expect_status 0
expect_in_out 'examples.txt:2: This example is cut short'

# The page may show only the start of an example, or none, and have the whole as a download.
for shown in '' '입력\n2\n3\n...\n출력\n#1 9\n...\n'; do
    rm -rf download
    mkdir download
    printf '1 ≤ N ≤ 77\n%b' "$shown" >download/examples.txt
    run malpan draft download
    expect_status 2
    expect_in_err 'examples.txt:'
    printf '1\n3\n20 30 40\n' >download/sample_input.txt
    echo '#1 90' >download/sample_output.txt
    run malpan draft download --as python
    expect_status 0
    expect_in_out 'T times:'
    expect_in_out 'N=1..77 '
    expect 'there is no format to warn of' lacks "$out" 'Delete'
done

printf '1 2\nx\n3 4 5 6\ny z\n7\n' >odd/1.in
echo 'a b c' | tee odd/2.in odd/1.out >odd/2.out
while IFS='|' read -r arguments message; do
    # shellcheck disable=SC2086 # they are several words
    run malpan draft $arguments
    expect_status 2
    expect_in_err "$message"
done <<'END'
|draft needs a folder
newgame2|newgame2 is not a folder
empty|empty has no examples
odd|could not tell
sum --as rust|--as takes python, java, javascript or cpp
END
expect 'nothing is written after a failure' [ ! -e odd/input.format ]
