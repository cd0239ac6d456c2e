#!/usr/bin/env bash
# No files of src/ depend on each other in a circle, whether by including or by calling.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"
export LC_ALL=C

# includes FOLDER: a line "FILE HEADER" for each quoted include of the files in it.
includes() {
    (cd "$1" && grep -r --include='*.[ch]' '^#include "' .) |
        sed -E 's|^\./([^:]*):#include "([^"]*)".*|\1 \2|'
}

# uses OBJECT...: a line "OBJECT OTHER" for each name that one needs and the other defines.
uses() {
    nm -A -P -g "$@" >names || return
    awk '$3 == "U" { print $2, $1 }' names | sort >needed
    awk '$3 != "U" { print $2, $1 }' names | sort >defined
    join -o 1.2,2.2 needed defined | sed -E 's|[^ ]*\.dir/||g; s|\.o:||g' | sort -u
}

# circles FILE: what tsort says of the pairs in it, which is nothing unless they go round.
circles() { { tsort "$1" >/dev/null; } 2>&1; }

includes "$MALPAN_SOURCE/src" >included
expect 'the includes are found' grep -qx 'core/game.h core/move.h' included
expect_equal "$(circles included)" ''
expect_equal "$(grep -F ' ../' included)" ''

# The build folder may also hold the objects of files that are gone.
objects=()
while read -r object; do
    objects+=("$MALPAN_BUILD/$object")
done < <(grep -oE 'CMakeFiles/malpan_[a-z]+_objects\.dir/src/[^ "]+\.o' \
    "$MALPAN_BUILD/compile_commands.json" | sort -u)
uses "${objects[@]}" >used
expect 'the calls are found' grep -qx 'src/core/history.c src/core/move.c' used
expect_equal "$(circles used)" ''

# The same steps see a circle where there is one.
mkdir round
echo '#include "b.h"' >round/a.h
echo '#include "a.h"' >round/b.h
includes round >included
expect 'two headers go round' contains "$(circles included)" a.h
echo 'void b(void); void a(void) { b(); }' >a.c
echo 'void a(void); void b(void) { a(); }' >b.c
"${CC:-cc}" -c a.c b.c
uses a.o b.o >used
expect 'two files go round' contains "$(circles used)" b
