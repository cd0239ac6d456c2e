# The zip works wherever it is unpacked, and the DLL shows the public API and no more.
# shellcheck shell=bash source=tests/windows/common.sh
source "$MALPAN_SOURCE/tests/windows/common.sh"
built=$MALPAN_BUILD/windows

# foreign FILE: the DLLs that it needs and Windows does not have.
foreign() {
    x86_64-w64-mingw32-objdump -p "$1" | sed -n 's/.*DLL Name: //p' |
        grep -viE '^(kernel32|advapi32|ws2_32|iphlpapi|api-ms-win-crt-[a-z]+-l1-1-0)\.dll$'
}

unzip -q "$built"/malpan-*-windows.zip -d '내려받기 (1)'
cd '내려받기 (1)/malpan' || exit
expect_equal "$(foreign malpan.exe)" ''
expect_equal "$(foreign "$toolchains/windows/python/python.exe" | grep -c python3)" 1
expect 'the page is packed' cmp malpan.html "$MALPAN_BUILD/malpan.html"
expect 'and so are its runtimes' diff -r malpan-runtimes "$MALPAN_BUILD/malpan-runtimes"
expect 'and libarchive' diff -r malpan-libarchive "$built/malpan-libarchive"
expect 'with its licence' test -s "$(echo malpan-libarchive/licences/libarchive-*/COPYING)"
expect "and libevent's" grep -q Provos LICENCE-libevent.txt
out=$(<README.txt)
expect_in_out $'압축을 모두 푸세요. 어느 폴더든 괜찮습니다.\r\n'
expect_in_out 'First unpack'

export MALPAN_EXE=$PWD/malpan.exe
installed python
check WA newgame2 'examples\learner.py'
malpan solve platforms --board 7x7 --proof 증명.txt >/dev/null
run "$wine" malpan-verify.exe 증명.txt
expect_in_out $'[6,6]\r\n45'
run malpan play platforms --board 3x3
expect_status 2
expect_in_err malpan.html

cp "$built/libmalpan.dll" .
expect_equal "$(foreign libmalpan.dll)" ''
expect_equal \
    "$(x86_64-w64-mingw32-objdump -p libmalpan.dll | sed -n '/Name Pointer. Table/,/^$/s/.*\] //p' | sed 1d | sort)" \
    "$(grep -oE '^MALPAN_API [^(]*' "$MALPAN_SOURCE/include/malpan.h" | grep -oE '[a-z_]+$' | sort)"
x86_64-w64-mingw32-gcc-posix -I "$MALPAN_SOURCE/include" examples/solve.c libmalpan.dll -o solve.exe
run "$wine" solve.exe platforms '[[1,1,1],[1,0,1]], [0,0], [1,2]'
expect_in_out $'answer: 3\r\nturn 1: piece 1 to [0,1]'
