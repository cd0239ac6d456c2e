#!/usr/bin/env bash
# The problems' published examples, which lie outside the project.
cases=${MALPAN_CASES:-$MALPAN_SOURCE/../shared/cases}
if [ ! -d "$cases" ]; then
    echo "Skipped: there is no $cases. MALPAN_CASES names another folder."
    exit 77
fi
# shellcheck source=cli/cases_test.sh
. "$MALPAN_SOURCE/tests/cli/cases_test.sh"
