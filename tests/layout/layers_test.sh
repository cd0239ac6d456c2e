#!/usr/bin/env bash
# A file that includes a header of a layer that it may not use does not compile.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"

# compile_in LAYER HEADER: compiles an include of it as the build compiles that layer's files.
compile_in() {
    local command
    command=$(jq -r --arg folder "/malpan_$1_objects.dir/src/" \
        'first(.[].command | select(contains($folder))) | sub(" -o .*"; "")' \
        "$MALPAN_BUILD/compile_commands.json")
    printf '#include "%s"\ntypedef int not_empty;\n' "$2" >probe.c
    run sh -c "${command:?no layer is called $1} -fsyntax-only probe.c"
}

while read -r layer allowed refused; do
    compile_in "$layer" "$allowed"
    expect_status 0
    for header in $refused; do
        expect "$header exists" [ -f "$MALPAN_SOURCE/src/$header" ]
        compile_in "$layer" "$header"
        expect "$layer may not include $header" [ "$status" != 0 ]
        expect_in_err "$header"
    done
done <<'END'
base      base/text.h          os/threads.h core/game.h
os        base/text.h          core/game.h
core      os/threads.h         teaching/teaching.h games/games.h view/board.h
teaching  core/game.h          os/threads.h games/games.h view/board.h
games     teaching/teaching.h  view/board.h cli/command.h
gen       teaching/teaching.h  os/threads.h games/games.h view/board.h
view      core/game.h          os/threads.h games/games.h tui/draw.h cli/command.h
syntax    base/text.h          core/game.h languages/language.h problem/problem.h
problem   base/note.h          teaching/teaching.h syntax/source.h check/job.h
check     problem/extras.h     os/process.h os/files.h core/game.h teaching/teaching.h games/games.h view/board.h
languages syntax/source.h      os/process.h core/game.h check/job.h runner/runner.h view/board.h
runner    os/process.h         games/games.h view/board.h cli/command.h
bridge    view/page_data.h     os/process.h runner/runner.h cli/command.h
server    os/http.h            class/students.h cli/command.h
class     view/class.h         games/games.h cli/command.h
tui       view/board.h         games/games.h cli/command.h
END
