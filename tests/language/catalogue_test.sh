#!/bin/bash
# The Korean catalogue has every message in the sources, and nothing else. Run po/update to mend it.
# shellcheck source=tests/support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"

# faults CATALOGUE: prints all that is wrong with it.
faults() {
    msgcmp "$1" messages.pot 2>&1                                # missing, empty or fuzzy
    msgcmp --use-untranslated messages.pot "$1" 2>&1             # no longer in any source
    msgmerge --quiet "$1" messages.pot | msgfmt --check-format -o /dev/null - 2>&1
    grep '^#~' "$1"
}

run "$MALPAN_SOURCE/po/extract"
expect_status 0
expect_equal "$err" ""
printf '%s\n' "$out" >messages.pot
for part in src/cli/ src/games/newgame/ src/games/duel/ src/check/ src/tui/ web/; do
    expect "messages should be found in $part" grep -q "^#:.* $part" messages.pot
done
expect "a message should not hold a macro such as PRId64" lacks "$out" '%<PRI'

korean=$MALPAN_SOURCE/po/ko.po
run faults "$korean"
expect_out ""

# Each kind of fault is noticed.
damage() {
    sed "$1" "$korean" >damaged.po
    run faults damaged.po
    expect_in_out "$2"
}
answer='/^msgid "the game ends in turn %lld"$/'
damage "$answer{n;s/.*/msgstr \"\"/}" "untranslated"
damage "$answer,+1d" "not defined"
damage "${answer}i#, fuzzy" "needs to be reviewed"
damage "$answer{n;s/%lld/%s/}" "format specifications"
damage "\$a msgid \"Gone\"\nmsgstr \"없음\"" "not defined"
damage "\$a #~ msgid \"Gone\"\n#~ msgstr \"없음\"" "#~ msgid"

# Which particle follows a word depends on how the word is read, which a placeholder hides. A bare
# %c is a player, and both A and B are read with a final vowel.
guessed_particles() {
    local number='%([0-9]+\$)?' end='([ ,.:"]|$)'
    local after_vowel='는|가|를|와|로|나|라면|면|여야' after_consonant='은|이|을|과|으로|이나|이라면|이면|이어야'
    grep -E -e "${number}[.0-9]*(ll|z)?[dusfg][]']?($after_vowel|$after_consonant)$end" \
        -e "${number}c($after_consonant)$end" -e '\((은|는|이|가|을|를|과|와|으)\)' "$@"
}
run guessed_particles "$korean"
expect_out ""
for guess in '%d가 큽니다' "'%s'을 읽습니다" '%c이 이깁니다' '%s이(가) 없습니다'; do
    expect "'$guess' should be noticed" guessed_particles -q <<<"$guess"
done

# One word for each thing, and the problems' own: see the table in docs/translating.md.
other_terms() {
    grep -E -e '빈칸|무르기|무릅|놀이터|어림|되풀이|로캘|국면' -e '(^|[ "(])판([ ,.:"]|은|을|이|의|에|입)' \
        -e '([0-9d]|zu|한 |첫 )수([ ,.:"]|씩|를)' "$@"
}
run other_terms "$korean" "$MALPAN_SOURCE/README.ko.md"
expect_out ""
expect_equal "$(grep 프로그램 "$korean")" 'msgstr "다른 프로그램이 이 파일을 열고 있습니다"'
for term in '작은 판"' '%lld수 만에' '한 수씩' '0(빈칸)'; do
    expect "'$term' should be noticed" other_terms -q <<<"$term"
done
