#!/usr/bin/env bash
# In each example problem the reference passes, and the wrong solution passes the examples and then
# fails on a small input.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"

most_bytes=40
export XDG_CACHE_HOME=$scratch/cache MALPAN_CACHE_MB=64

for problem in "$MALPAN_SOURCE"/examples/problems/*/; do
    run malpan check "$problem" "$problem"reference.* --count 60 --json
    expect_status 0
    expect_json '.folder | [.references, .cases_left_out, .cases >= 2]' '[["reference.py"],0,true]'
    expect_json '.generated | [.cases, .illegal, .reference_crashed]' '[60,0,0]'

    run malpan check "$problem" "$problem"wrong.* --count 0 --diagnose-time 0
    expect_status 0

    run malpan check "$problem" "$problem"wrong.* --diagnose-time 0 --json
    expect_status 1
    expect_json .verdict '"WA"'
    expect_json ".counterexample.input | length | . > 0 and . <= $most_bytes" true
done

# As the learners' guide goes: from the pasted examples and a reference alone, through a draft.
for name in lamps tank; do
    problem=$MALPAN_SOURCE/examples/problems/$name
    mkdir "$name" && cp "$problem"/{examples.txt,reference.py} "$name"
    run malpan draft "$name"
    expect_status 0
    run malpan check "$name" "$problem"/wrong.* --diagnose-time 0 --save "$name.in"
    expect_status 1
    run malpan validate "$problem" "$name.in"
    expect_status 0
done
