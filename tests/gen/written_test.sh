#!/usr/bin/env bash
# malpan gen --suite: what it writes, and that it loses nothing and leaves no part of a set.
# shellcheck source=support/shell.sh
source "$MALPAN_SOURCE/tests/support/shell.sh"
games=(newgame1 newgame2 platforms landgrab)

# Every file of a folder, hidden ones too, with its checksum.
contents() { (cd "$1" && find . -type f -exec cksum {} + | sort -k 3); }

refused() {
    local reason=$1
    shift
    run malpan gen "$@"
    expect_status 2
    expect_out ""
    expect_in_err "$reason"
}

# ---- What a set holds ----

for game in "${games[@]}"; do
    folder="teacher's sets/$game"
    run malpan gen "$game" --suite "$folder"
    expect_status 0
    report=$out
    inputs=("$folder"/[0-9]*.in)
    expect "the core is compact" [ "${#inputs[@]}" -le 15 ]
    for input in "${inputs[@]}"; do
        expect "$input is reported" contains "$report" "$(basename "$input")"
        expect_equal "$(malpan solve "$game" "$input")" "$(<"${input%.in}.out")"
        run malpan validate "$game" "$input"
        expect_status 0
    done
    rest=("$folder"/more-*.in)
    expect "the report counts the rest" contains "$report" "The ${#rest[@]} cases named more-"
    expect_equal "$(cat "${rest[@]}" | malpan solve "$game" --batch)" "$(cat "$folder"/more-*.out)"
    while read -r id; do
        expect "$id is in the manual" grep -qF "\`$id\`" "$MALPAN_SOURCE/docs/mistakes.md"
    done < <(grep '^    ' <<<"$report" | grep -oE '[a-z0-9]+(-[a-z0-9]+)+' | sort -u)
done

# ---- Files in the way ----

# Only the last file is in the way, and still none is written.
malpan gen platforms --suite kept >/dev/null
files=(kept/*)
last=${files[${#files[@]} - 1]}
rm kept/*
echo mine >"$last"
refused "--force" platforms --suite kept
expect_equal "$(echo kept/*) $(<"$last")" "$last mine"
echo notes >kept/README
run malpan gen platforms --suite kept/ --force
expect_status 0
expect "--force replaces the file" [ "$(<"$last")" != mine ]
expect_equal "$(<kept/README)" notes

mkdir linked
ln -s nowhere "linked/$(basename "$last")"
refused "exists already" platforms --suite linked
refused "cannot make the folder kept/README" platforms --suite kept/README/deeper

malpan gen platforms --suite more --count 7 --seed 1 >/dev/null
extra=(more/*-random.in)
expect_equal "${#extra[@]}" 7

mkdir -p folders/01-one-tile.out
refused "folders/01-one-tile.out" platforms --suite folders --force
expect_equal "$(contents folders)" ""

mkdir twice
echo mine >notes
ln -s ../notes twice/01-one-tile.in
ln -s ../notes twice/01-one-tile.out
refused "twice/01-one-tile.out is the same file as twice/01-one-tile.in" platforms --suite twice --force
expect_equal "$(<notes)$(contents twice)" mine

# ---- An older set ----

malpan gen platforms --suite fresh --count 2 --seed 2 >/dev/null
echo mine | tee fresh/99-my-case.in >fresh/README
for older in "platforms --count 7" "platforms --count 120" "platforms" "newgame1 --count 3"; do
    read -ra words <<<"$older"
    rm -rf again
    malpan gen "${words[@]}" --suite again >/dev/null
    echo mine | tee again/99-my-case.in >again/README
    before=$(contents again)
    refused "--force" platforms --suite again --count 2 --seed 2
    expect_equal "$(contents again)" "$before"
    run malpan gen platforms --suite again --count 2 --seed 2 --force
    expect_status 0
    expect_equal "$(contents again)" "$(contents fresh)"
done

# Neither a file that has been edited nor one that no record lists is known to be malpan's.
echo 99 >fresh/08-random.out
before=$(contents fresh)
refused "fresh/08-random.out is part of an older set but has been changed" platforms --suite fresh --force
expect_equal "$(contents fresh)" "$before"
rm fresh/.malpan-suite
before=$(contents fresh)
refused "fresh/07-random.in looks like part of another set" platforms --suite fresh --force
expect_equal "$(contents fresh)" "$before"

# A record names only files of its own folder.
cp again/07-random.in outside.in
sed 's|07-random.in|../outside.in|' again/.malpan-suite >record
mv record again/.malpan-suite
rm again/07-random.in
run malpan gen platforms --suite again --force
expect_status 0
expect "a file outside the folder stays" [ -s outside.in ]

# ---- Being stopped ----

# The record is larger than the limit on a file's size, and is written after every case.
before=$(contents again)
run bash -c 'trap "" XFSZ; ulimit -f 2; exec malpan gen newgame2 --suite again --force'
expect_status 2
expect_in_err "cannot write again/.malpan-suite"
expect_equal "$(contents again)" "$before"

# The signal is sent as soon as the folder has any file.
malpan gen newgame2 --suite whole --count 1000 --seed 1 >/dev/null
mkdir stopped
malpan gen newgame2 --suite stopped --count 1000 --seed 1 >/dev/null &
until [ -n "$(ls -A stopped)" ] || ! kill -0 $! 2>/dev/null; do :; done
kill -TERM $! 2>/dev/null
wait $!
after=$(contents stopped)
expect_equal "${after:-$(contents whole)}" "$(contents whole)"
