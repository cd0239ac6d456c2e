# Sourced by whatever needs the toolchains that scripts/install-packages fetches from conda-forge.
# Kotlin and the .NET SDK go first on the PATH, since Debian's Kotlin is from 2019.
# shellcheck shell=sh
toolchains=${MALPAN_TOOLCHAINS:-${XDG_CACHE_HOME:-$HOME/.cache}/malpan/toolchains}
PATH=$toolchains/dotnet/lib/dotnet:$toolchains/kotlin/bin:$PATH
