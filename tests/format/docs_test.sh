#!/usr/bin/env bash
# Every format in docs/format.md makes inputs, and accepts them.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"

awk '/^```/ { file = /format/ ? "recipe" ++count : ""; next } file { print >(file ".txt") }' \
    "$MALPAN_SOURCE/docs/format.md"
mkdir problem
for recipe in recipe*.txt; do
    cp "$recipe" problem/input.format
    run malpan gen problem --seed 7
    expect_status 0
    run malpan validate problem <<<"$out"
    expect_status 0
done
