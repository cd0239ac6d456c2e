#!/usr/bin/env bash
# Each console block in the docs prints what it shows, and each link leads somewhere.
# A line of "..." in a block stands for any text.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"

mkdir build
ln -s "$MALPAN" build/malpan
PATH=$scratch/build:$PATH

fence='```'

matches() {
    local pattern='' line
    while IFS= read -r line; do
        if [ "$line" = ... ]; then
            pattern+='*'
        else
            pattern+=$(printf '%s\n' "$line" | sed 's/[][*?\\(|)]/\\&/g')$'\n'
        fi
    done <<<"$2"
    # shellcheck disable=SC2053 # it is meant as a pattern
    [[ $1$'\n' == $pattern ]]
}

check_example() {
    if [ -n "$command" ]; then
        run bash -c "exec 2>&1 </dev/null; $command"
        expect "$page shows what it prints" matches "$out" "${shown%$'\n'}"
    fi
    command='' shown=''
}

for page in "$MALPAN_SOURCE"/*.md "$MALPAN_SOURCE"/docs/*.md; do
    # Each page starts with nothing that another has made.
    cd "$(mktemp -d -p "$scratch")" || exit
    cp -R "$MALPAN_SOURCE/examples" "$scratch/build" .
    command='' shown=''
    while IFS= read -r line; do
        case $line in
        "$fence"*) check_example ;;
        '$ '*) check_example && command=${line#'$ '} ;;
        *) shown+=$line$'\n' ;;
        esac
    done < <(sed -n "/^${fence}console$/,/^$fence$/p" "$page")

    while read -r link; do
        expect "$page links to $link" [ -e "$(dirname "$page")/$link" ]
    done < <(grep -oE '\]\([^):#]+[)#]' "$page" | sed 's/^..//; s/.$//')
done
