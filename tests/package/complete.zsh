# Types a line and a tab into an interactive zsh, and prints the word that it completes.
# Usage: zsh -f complete.zsh FUNCTIONS_FOLDER LINE
zmodload zsh/zpty
zpty shell 'TERM=vt100 zsh -f -i'
zpty -w shell "fpath=(${(q)1} \$fpath); autoload compinit; compinit -u -D; bindkey -e; echo RE''ADY"
zpty -r shell seen '*READY*'
zpty -w shell "$2"$'\t\C-a'"printf 'WO''RD=%s\\n' "$'\C-e'"| tail -n 1; echo DO''NE"
zpty -r shell seen '*DONE*'
zpty -d shell
print -r -- ${${seen##*WORD=}%%[[:space:]]*}
