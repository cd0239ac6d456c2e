#!/usr/bin/env bash
# Only src/os meets the system. Everything else is standard C, in which the compiler refuses a call
# that no standard header declares, and it leaves alone the parts of that which reach outside.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"

portable='assert|ctype|errno|float|inttypes|limits|math|std(align|arg|atomic|bool|def|int|io|lib)|string'
libraries='immintrin|getopt|curses|term'
calls='getenv|system|f(re)?open|tmpfile|remove|rename|signal|raise|setlocale|time|clock|_?[eE]xit'

# breaches FOLDER: the lines under it that meet the system. A harness is part of a learner's program.
breaches() (
    cd "$1" || exit
    find . \( -path ./os -o -name 'harness*' \) -prune -o -name '*.[ch]' -print0 |
        xargs -0 grep -HnE "^# *include *<|^# *define +_[A-Z_]+_SOURCE|(^|[^a-z_.>\"])($calls)\(" |
        grep -vE "<($portable|$libraries)\.h>|^[^ ]* *(/\*|\*) "
)

expect_equal "$(breaches "$MALPAN_SOURCE/src")" ''

mkdir sample
for line in '#include <unistd.h>' '#include <sys/stat.h>' '#include <signal.h>' \
    '#define _GNU_SOURCE' '    name = getenv("HOME");' '    if (!fopen(path, "r")) {'; do
    printf '#include <stdio.h>\n%s\n' "$line" >sample/file.c
    expect_equal "$(breaches sample)" "./file.c:2:$line"
done
