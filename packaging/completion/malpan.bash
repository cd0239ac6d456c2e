# bash completion for malpan. The names come from its own --help.
# shellcheck shell=bash

# The first word of each row under a heading of the help: _malpan_names PROGRAM HEADING [COMMAND]
_malpan_names() {
    "$1" ${3:+"$3"} --help --lang en 2>/dev/null |
        sed -n "/^$2:/,/^\$/s/^  \\([a-z-][a-z0-9-]*\\).*/\\1/p"
}

# _malpan_takes_folder PROGRAM COMMAND
_malpan_takes_folder() {
    "$1" "$2" --help --lang en 2>/dev/null | grep -q '^Usage:.*FOLDER'
}

_malpan() {
    local program=${1/#\~/$HOME} current=$2 previous=$3 commands games word command='' game='' names
    commands=$(_malpan_names "$program" Commands)
    games=$(_malpan_names "$program" Games)
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ -z $command && $'\n'$commands$'\n' == *$'\n'"$word"$'\n'* ]]; then
            command=$word
        elif [[ -d $word || $word == [0-9][0-9][0-9][0-9][0-9] || $'\n'$games$'\n' == *$'\n'"$word"$'\n'* ]]; then
            game=$word
        fi
    done
    if [[ $previous == --lang ]]; then
        names='en ko'
    elif [[ $previous == --as ]]; then
        names='python java javascript cpp'
    elif [[ $current == -* ]]; then
        names=$(_malpan_names "$program" Options "$command")
    elif [[ -z $command ]]; then
        names=$commands
    elif [[ -z $game && $command != draft && $command != open ]]; then
        # With no names, the shell completes a path.
        if ! _malpan_takes_folder "$program" "$command" || [[ -z $current || -z $(compgen -d -- "$current") ]]; then
            names=$games
        fi
    fi
    # shellcheck disable=SC2207 # the bash of macOS has no mapfile
    COMPREPLY=($(compgen -W "${names-}" -- "$current"))
}

complete -o default -F _malpan malpan
