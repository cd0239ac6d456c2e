# C and C++ that pass by luck are found out, with the line. What a sanitizer finds gets advice that
# fits it.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

mkdir sums
for count in 1 2 3 {11..60} 100; do
    write_case "sums/$count.in" "sums/$count.out" "$count"
done
# sums FILE GLOBALS START STEP: prints the running sums, with these three parts in it.
sums() {
    cat >"$1" <<END
#include <stdio.h>
#include <stdlib.h>
$2
int main(void) {
    int count, number;
    $3
    scanf("%d", &count);
    for (int i = 1; i <= count; i++) {
        scanf("%d", &number);
        $4
        printf("%d\n", total += number);
    }
    return 0;
}
END
}
# lucky FILE NOTE LINE
lucky() {
    check RE sums "$1"
    expect_json '[.answers_right, .cases, .notes[0], .findings[0].line]' "[true,54,\"$2\",$3]"
}

# Only the largest case goes past the end.
sums global.c 'volatile int kept[100]; int total;' '' 'kept[i] = number;'
lucky global.c memory-error 10
expect_json .counterexample.case '"100.in"'
expect "the advice should be about the array" contains "$(field .next)" 'array larger'
run malpan check sums global.c
says 'RE Every answer is right, but only by luck'
sums heap.c 'int total;' 'volatile char *kept = malloc(100);' 'kept[i] = 1;'
lucky heap.c memory-error 10
sums vector.cpp '#include <vector>' 'int total = 0; std::vector<int> kept; kept.reserve(200);' 'kept[i] = 1;'
lucky vector.cpp memory-error 10

# With one core, the two builds are made one after the other.
check RE sums global.c --threads 1
expect_json .answers_right true

# Its luck is certain, so that the test is.
sums unset.c '' $'int spare, total;\n#ifdef __OPTIMIZE__\ntotal = 0;\n#endif' ''
lucky unset.c unset-variable 6
sums optimised.c 'int total;' $'\n#ifndef __OPTIMIZE__\ntotal++;\n#endif' ''
check RE sums optimised.c
expect_json '[.answers_right, .notes]' '[true,["answer-changes"]]'

# Where gcc has no library for its sanitizers, an index is still checked.
mkdir bare
printf '#!/bin/sh\ncase "$*" in *fsanitize=address*) exit 1;; esac\nexec %s "$@"\n' \
    "$(command -v gcc)" >bare/gcc
chmod +x bare/gcc
PATH=$PWD/bare:$PATH lucky global.c memory-error 10

# ---- What no judge minds ----

sums tidy.cpp '' 'int total = 0; delete new int[3]; malloc(9);' ''
check AC sums tidy.cpp
expect_json '[.notes, .answers_right]' '[[],null]'
sums hash.c 'int total; volatile int hash = 1;' '' 'hash *= 31;'
check AC sums hash.c
expect_json '[.warnings[] | .id, .line]' '["undefined-behaviour",10]'
sums end.cpp $'#include <vector>\n#include <algorithm>' 'int total = 0; std::vector<int> v(3);' \
    'std::fill(&v[0], &v[3], 0);'
check AC sums end.cpp
expect_json '[.warnings[].id]' '["undefined-behaviour"]'

# ---- Advice ----

# advises WORDS START STEP
advises() {
    sums fails.c 'int total;' "$2" "$3"
    run malpan check sums fails.c --json --find-time 0
    expect_json .notes '["sanitized"]'
    expect "the next step should say '$1'" contains "$(field .next)" "$1"
}
advises 'missing &' 'int zero = 0; scanf("%d", zero);' ''
advises divisor '' 'total += number / (i - 1);'
advises 'long long' '' 'total += (count + 1) * 2000000000;'
advises 'leads nowhere' 'volatile int *none = 0;' '*none = 1;'

# ---- malpan's insides stay out of a report ----

sums template.cpp '#include <algorithm>' 'int total = 0; struct cell {} cells[2];' 'std::sort(cells, cells + 2);'
check CE sums template.cpp --find-time 9
expect_json '.findings[0].line' 10
sums broken.c '' 'int total = absent;' ''
check CE sums broken.c
expect "no option of malpan's should show" lacks "$(field .detail)" -Wno
cat >Main.java <<'END'
public class Main {
    public static void main(String[] words) {
        new java.util.ArrayList().add(1);
        new Exception().printStackTrace();
        new Exception().printStackTrace(System.out);
    }
}
END
sed 's/add(1);/add(absent); new java.util.ArrayList().add(1);/' Main.java >Broken.java
for file in Main.java Broken.java; do
    run malpan check sums $file --find-time 0.001
    says "$file:"
    expect "the copy should not show" lacks "$out" malpan_solution
    expect "nor its folder" lacks "$out" unedited
done
