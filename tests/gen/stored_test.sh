#!/usr/bin/env bash
# Each stored input of the designed suite is what the command on its first line prints.
# shellcheck source=support/shell.sh
source "$MALPAN_SOURCE/tests/support/shell.sh"

for file in "$MALPAN_SOURCE"/src/games/newgame/teaching/stored/*/*.txt; do
    read -ra command <"$file"
    game=$(basename "$(dirname "$file")")
    expect_equal "${command[*]:0:3}" "malpan gen $game"
    run "${command[@]}" --time-limit 600
    expect_status 0
    expect_out "$(tail -n +2 "$file")"

    turn=$(basename "$file" | tr -dc 0-9)
    expect_equal "$(tail -n +2 "$file" | malpan solve "$game" --max-turns none)" "$turn"
done
