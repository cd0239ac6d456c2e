#!/usr/bin/env bash
# The recipe for a class in docs/parallel.md, as it is written there.
# shellcheck source=tests/check/common.sh
. "$MALPAN_SOURCE/tests/check/common.sh"
export HOME=$scratch

# Stands in front of malpan, to keep each check short.
mkdir -p bin "submissions/김 철수" submissions/lee
printf '#!/bin/sh\nexec "%s" "$@" --find-time 0 --shrink-time 0\n' "$MALPAN" >bin/malpan
chmod +x bin/malpan
derive newgame2.c "submissions/김 철수/main.c" '>= 4' '== 4'
: >submissions/lee/main.c
: >"submissions/o'neil \$x.py"
: >submissions/park.zip

awk '/^## / { wanted = $0 == "## Checking a class" } /^```/ { inside = !inside; next } wanted && inside' \
    "$MALPAN_SOURCE/docs/parallel.md" >recipe.sh
PATH=$scratch/bin:$PATH run bash recipe.sh
expect_equal "$(xargs <<<"$out")" '1 exactly-four'
expect_in_err 'park.zip is not a zip'
expect_equal "$(jq -r '"\(.solution) \(.verdict)"' class.jsonl)" "submissions/lee/main.c CE
submissions/o'neil \$x.py CE
submissions/김 철수/main.c WA"
