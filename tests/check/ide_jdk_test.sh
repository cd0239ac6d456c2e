# With no javac on the PATH, the JDK that an IDE has put in the home folder is used.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

jdk=$(dirname "$(dirname "$(readlink -f "$(command -v javac)")")")
mkdir home sums
write_case sums/1.in sums/1.out 3
check_at_home() { run env PATH="$scratch/nothing" HOME="$scratch/home" "$MALPAN" check sums "$fixtures/sums/right.java"; }

check_at_home
expect_status 2
expect_in_err 'sudo apt install default-jdk'

# Neither an older one nor a newer one without a compiler is taken.
mkdir -p home/.jdks/temurin-{8,99}/bin
printf '#!/bin/sh\nexit 1\n' >home/.jdks/temurin-8/bin/javac
chmod +x home/.jdks/temurin-8/bin/javac
ln -s "$jdk" home/.jdks/temurin-17
check_at_home
expect_status 0

rm -r home/.jdks
plugin=home/.p2/pool/plugins/org.eclipse.justj.openjdk.hotspot.jre.full.linux.x86_64_17.0.9.v20231028-0858
mkdir -p "$plugin"
ln -s "$jdk" "$plugin/jre"
check_at_home
expect_status 0
