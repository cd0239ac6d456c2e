#compdef malpan
# zsh completion for malpan. The names come from its own --help.

# NAME:MEANING for each row under a heading of the help: _malpan_rows HEADING [COMMAND]
_malpan_rows() {
    ${~words[1]} $2 --help --lang en 2>/dev/null |
        sed -n "/^$1:/,/^\$/s/^  \\([a-z-][a-z0-9-]*\\).*  \\([^ ].*\\)/\\1:\\2/p"
}

local -a verbs games flags before=(${words[2,CURRENT-1]})
verbs=(${(f)"$(_malpan_rows Commands)"})
games=(${(f)"$(_malpan_rows Games)"})
local -a verb_names=(${verbs%%:*}) game_names=(${games%%:*})
local -a verb=(${before:*verb_names}) game=(${before:*game_names} ${(M)before:#<10000-99999>} ${^before}(N-/))

if [[ $words[CURRENT-1] == --lang ]]; then
    compadd en ko
elif [[ $words[CURRENT-1] == --as ]]; then
    compadd python java javascript cpp
elif [[ $PREFIX == -* ]]; then
    flags=(${(f)"$(_malpan_rows Options $verb[1])"})
    _describe option flags
elif (( ! $#verb )); then
    _describe command verbs
elif [[ $verb[1] == draft ]]; then
    _files -/
elif [[ $verb[1] == open ]]; then
    _files
elif (( ! $#game )); then
    _describe game games
    if ${~words[1]} $verb[1] --help --lang en 2>/dev/null | grep -q '^Usage:.*FOLDER'; then
        _path_files -/
    fi
else
    _files
fi
