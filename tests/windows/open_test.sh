# `malpan open` from the zip's own files, with Eclipse's JDK and none on the PATH. The browser is this
# machine's.
# shellcheck shell=bash source=tests/windows/common.sh
source "$MALPAN_SOURCE/tests/windows/common.sh"

mkdir '말판 (1)'
cp "$exe" '말판 (1)'
export MALPAN_EXE="$PWD/말판 (1)/malpan.exe" MALPAN_OPEN=$MALPAN_SOURCE/tests/windows/bin/malpan
run malpan open --no-browser
expect_status 2
expect_in_err 'Unpack the whole zip'
cp "$MALPAN_BUILD/malpan.html" '말판 (1)'

# in_browser FILE PATTERN: the tests of that file whose names match.
in_browser() {
    run env TMPDIR="$scratch" node --test-name-pattern="$2" --test-reporter=tap "$MALPAN_SOURCE/tests/web/$1"
    expect_status 0
    expect 'some have run' grep -q '^# pass [1-9]' <<<"$out"
}

in_browser open_guards.test.js .
in_browser open.test.js 'no JDK'

home=$(dirname "$TMPDIR")
tidy_up() { rm -rf "$home/.p2" "$home/.jdks"; }
jdk=$toolchains/windows/java/Library/lib/jvm
plugin=$home/.p2/pool/plugins/org.eclipse.justj.openjdk.hotspot.jre.full.win32.x86_64_21.0.5.v20241023-1957
mkdir -p "$plugin"
ln -s "$jdk" "$plugin/jre"
in_browser open.test.js 'Java is checked|a game is run'

# IntelliJ's.
tidy_up
mkdir "$home/.jdks"
ln -s "$jdk" "$home/.jdks/corretto-21.0.5"
briefly AC newgame2 "$fixtures/right/newgame2.java"
