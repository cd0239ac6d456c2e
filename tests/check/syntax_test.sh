# No way of writing a program switches the search for a fix off.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

mkdir sums
for count in 1 2 4; do
    write_case "sums/$count.in" "sums/$count.out" "$count"
done

# mends ENDING OLD NEW: with the one in place of the other, a slip must still be undone.
mends() {
    local text
    text=$(<"$fixtures/sums/right.$1")
    expect "the source should have '$2'" contains "$text" "$2"
    printf '%s\n' "${text%%"$2"*}$3${text#*"$2"}" >"right.$1"
    sed 's/total += numbers/total -= numbers/' "right.$1" >"slip.$1"
    run malpan check sums "slip.$1" --json
    expect_json .verdict '"WA"'
    expect_fix "slip.$1" "right.$1" candidate
}

# ---- Brackets and quotes that are no code ----

mends js '.trim()' ".replace(/\\[/g, '').replace(/['(]/, \"\").trim()"
# shellcheck disable=SC2016
mends js 'String(total)' '`${count ? `${total}` : `(${"{"}`}`'
mends cpp 'int main() {' 'const char *art = R"x(" { (
)" )x";
int main() {'
mends java 'Scanner in' 'String art = """
        " { (""";
        Scanner in'
mends py 'total = 0' "total = len(r'\\'(' + f'{count}[') * 0"

# ---- The preprocessor ----

mends c '    for (int i' '#ifdef LOCAL
    if (freopen("in.txt", "r", stdin)) {
#else
    if (count) {
#endif
    }
    for (int i'
mends cpp '#include <vector>' '#include <vector>
#ifdef _WIN32
#include <windows.h>
#elif defined(LOCAL)
#include "debug.h"
#endif'
# Here the branch that malpan reads is not the one that is built.
mends c '    for (int i' '#if __STDC_VERSION__ < 199901L
    if (!count) {
#else
    if (count) {
#endif
        total = 0;
    }
    for (int i'
mends c '    for (int i' '#define EACH(n) for (int j = 0; j < (n); j++) {
    EACH(2) total = 0; }
    for (int i'

# ---- Size ----

mends js $'\nconst count' " const table = [$(seq -s, 30000)]; const count"
tr '\n' ' ' <slip.js >line.js
run malpan check sums line.js
# shellcheck disable=SC2016 # the backquotes are the report's
says 'Line 1: with `total += numbers[i]` in place of `total -= numbers[i]`'
expect "only a part of the line should be shown" [ "${#out}" -lt 2000 ]
mends c 'int count,' "$(printf '{%.0s' {1..100})$(printf '}%.0s' {1..100}) int count,"

# many FORMAT COUNT
many() { for ((n = 1; n <= $2; n++)); do printf '%s\n' "${1//@/$n}"; done; }
mends py 'total = 0' "$(many $'def unused@(x):\n    if x < @:\n        return x + 1\n    return @' 1250)
total = 0"
mends py 'total = 0' "$(many 'spare@ = count * @ - 1' 5000)
total = 0"
mends c 'int main' "$(many $'int unused@(int x) {\n    if (x < @) return x + 1;\n    return @;\n}' 1250)
int main"
mends java '    public static void main' "$(many $'static int unused@(int x) {\n    if (x < @) return x + 1;\n    return @;\n}' 1250)
    public static void main"
