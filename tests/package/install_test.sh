#!/usr/bin/env bash
# What is installed works away from the checkout, even after it has been moved.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"

run cmake --install "$MALPAN_BUILD" --prefix "$scratch/first"
expect_status 0
mv first moved
prefix=$scratch/moved
PATH=$prefix/bin:$PATH
run malpan solve platforms --board 5x5
expect_out 21
run malpan rules platforms --lang ko
expect_in_out 발판

# The example program, built in each of the three ways.
expect_example() {
    run "$@" platforms '[[1,1,1],[1,0,1]], [0,0], [1,2]'
    expect_equal "$(head -n 2 <<<"$out")" $'answer: 3\nturn 1: piece 1 to [0,1]'
    run "$@" newgame2 $'4 4\n0 x'
    expect_in_err 'line 2, column 3: expected colour 2'
}
example=$prefix/share/doc/malpan/examples/solve.c
libraries=$(dirname "$(find "$prefix" -name libmalpan.a)")
read -ra flags < <(PKG_CONFIG_PATH=$libraries/pkgconfig pkg-config --cflags --libs malpan)
run cc -std=c11 -Wall -Wextra -Werror "$example" "${flags[@]}" -o by-pkg-config \
    "-Wl,-rpath,$(PKG_CONFIG_PATH=$libraries/pkgconfig pkg-config --variable=libdir malpan)"
expect_example ./by-pkg-config
run cmake -S "$MALPAN_SOURCE/tests/package/user" -B user "-DCMAKE_PREFIX_PATH=$prefix" "-DEXAMPLE=$example"
run cmake --build user
expect_example user/with_shared
expect_example user/with_static
run cc -std=c11 -Wall -Wextra -Werror "${example%/*}/match.c" "${flags[@]}" -o match "-Wl,-rpath,$libraries"
run ./match
expect 'the match is played out' grep -qE '^[AB] wins after [0-9]+ moves$' <<<"$out"
expect_equal "$(grep -c ' to \[' <<<"$out")" "$(tail -n 1 <<<"$out" | tr -dc 0-9)"
run "$prefix/bin/malpan-verify" - < <(malpan solve platforms --board 5x5 --proof -)
expect_status 0
run c++ -fsyntax-only -Wall -Werror -x c++ "$prefix/include/malpan.h"
expect_status 0

# The library shows what the header declares and no more. It never prints, exits or keeps state.
if [ "$(uname)" = Linux ]; then
    declared=$(grep -oE '^MALPAN_API [^(]*' "$prefix/include/malpan.h" | grep -oE '[a-z_]+$' | sort)
    expect_equal "$(nm -g --defined-only -j "$libraries/libmalpan.a" | grep -v : | sort | xargs)" "$(xargs <<<"$declared")"
    expect_equal "$(nm -D --defined-only -j "$libraries/libmalpan.so" | sort)" "$declared"
    run nm -u -j "$libraries/libmalpan.a"
    expect_in_out malloc
    expect_equal "$status $(grep -xE '_?exit|abort|f?printf|f?puts|f?write|std(out|err)' <<<"$out")" '0 '
    run objdump -t "$libraries/libmalpan.a"
    expect 'objects are listed' grep -qE ' O \.' <<<"$out"
    expect_equal "$status $(grep -E ' O \.t?(data|bss)\s' <<<"$out")" '0 '
fi

# The program finds the page where that is installed. With standard output closed, it then ends.
run sh -c '"$0" open --port 0 --no-browser >&-' "$prefix/bin/malpan"
expect_in_err 'cannot write'

# The manual has every option.
run env MANWIDTH=200 man --warnings -l "$prefix/share/man/man1/malpan.1"
expect_equal "$err" ''
manual=$out
for command in solve replay analyze play gen check open; do
    for flag in $(malpan "$command" --help | grep -oE '^  --[a-z-]+'); do
        expect "the manual has $flag" contains "$manual" "$flag"
    done
done

# Completion: what is typed, and the one word that it must give.
in_bash() {
    bash -c '. "$0"; read -ra COMP_WORDS <<<"$1"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
             _malpan malpan "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
             echo "${COMPREPLY[@]}"' "$prefix/share/bash-completion/completions/malpan" "$1"
}
in_fish() {
    # shellcheck disable=SC2016 # the variables are fish's
    HOME=$scratch fish -c 'source $argv[1]; complete -C $argv[2]' \
        "$prefix/share/fish/vendor_completions.d/malpan.fish" "$1" | cut -f 1
}
in_zsh() {
    HOME=$scratch zsh -f "$MALPAN_SOURCE/tests/package/complete.zsh" "$prefix/share/zsh/site-functions" "$1"
}
for case in 'malpan rep=replay' 'malpan solve pla=platforms' 'malpan solve 17837 --ba=--batch' \
    'malpan gen landgrab --lang k=ko'; do
    for shell in bash fish zsh; do
        run "in_$shell" "${case%=*}"
        expect_out "${case#*=}"
    done
done
mkdir lanterns && : >mine.py
for case in 'malpan check lant=lanterns' 'malpan check lanterns mi=mine.py' \
    'malpan check lanterns --aga=--against'; do
    for shell in fish zsh; do
        run "in_$shell" "${case%=*}"
        expect_equal "${out%/}" "${case#*=}"
    done
done
run in_bash 'malpan check lan' # no name, so that bash itself completes the path
expect_out ""

# The packages.
run cpack --config "$MALPAN_BUILD/CPackConfig.cmake" -B "$scratch/packages"
expect_status 0
mkdir unpacked
tar -xzf packages/*.tar.gz -C unpacked --strip-components 1
run unpacked/bin/malpan solve platforms --board 5x5
expect_out 21
expect 'the playground is packed' [ -s unpacked/share/malpan/malpan.html ]
expect 'and so are its runtimes' diff -r unpacked/share/malpan/malpan-runtimes "$MALPAN_BUILD/malpan-runtimes"
if command -v dpkg-deb >/dev/null; then
    dpkg-deb --extract packages/*.deb debian
    run debian/usr/bin/malpan solve platforms --board 5x5
    expect_out 21
    run dpkg-deb --field packages/*.deb Depends
    expect_in_out libncursesw
    expect_equal "$(ls debian)" usr
    dpkg-deb --control packages/*.deb control
    expect_equal "$(cat control/shlibs control/triggers | cut -d ' ' -f 1,2 | xargs)" 'libmalpan 0 activate-noawait ldconfig'
    expect 'the manual and the changelog are compressed' \
        gzip -t debian/usr/share/{man/man1/malpan.1,doc/malpan/changelog}.gz
fi

# Uninstalling leaves what is not malpan's.
touch "$prefix/bin/other" "$prefix/share/doc/malpan/examples/mine.py"
for expected in 0 1; do
    run cmake "-DPREFIX=$prefix" -P "$MALPAN_SOURCE/cmake/uninstall.cmake"
    expect_status "$expected"
    expect_equal "$(find moved ! -type d -o -name '*malpan*' | LC_ALL=C sort | xargs)" \
        'moved/bin/other moved/share/doc/malpan moved/share/doc/malpan/examples/mine.py'
done
