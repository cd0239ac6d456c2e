#!/usr/bin/env bash
# Lints the harnesses, which the build only embeds, and the rest of the Python.
set -euo pipefail
cd "$(dirname "$0")/../.."
harness=src/languages/c/harness
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

python=(src/languages/python/harness/*.py src/gen/harness/*.py web/sandbox/*.py examples/*.py
    src/games/*/teaching/package/*/submissions/*/*.py)
flake8 --max-line-length 100 "${python[@]}" tests/*/*.py
mypy --strict --no-error-summary --cache-dir "$scratch/mypy" "${python[@]}"
javac -Xlint:all -Werror -d "$scratch" src/languages/{java,kotlin}/harness/*.java
npx --no-install tsc --noEmit --allowJs --checkJs --strict --target es2022 --module node16 \
    src/languages/javascript/harness/*.cjs

# shellcheck source=scripts/toolchains.sh
source scripts/toolchains.sh
languages=$PWD/src/languages
(cd "$scratch" && java -XX:TieredStopAtLevel=1 malpan.Kotlinc "$(command -v kotlinc)" -Werror \
    -cp . -d . "$languages"/kotlin/harness/*.kt)

# Go's entries join a solution's package, so they are given the least of one.
gofmt -d "$languages/go/harness" | diff /dev/null -
cp -R "$languages/go/harness" "$scratch/go"
(
    cd "$scratch/go"
    printf 'module malpan\n\ngo 1.16\n' >go.mod
    mkdir learner
    echo 'package learner; func main() {}; func solution([][]int, []int, []int) int { return 0 }' \
        >learner/solution.go
    for entry in entries/*.go; do
        cp "$entry" learner/entry.go
        go vet . ./learner ./support
    done
)

# C#'s is built by both compilers, with all their warnings as errors.
newest() { sed -E 's/^([^ ]+ )?([^ ]+) \[(.*)\]$/\3\/\2/' | tail -n 1; }
roslyn=$(dotnet --list-sdks | newest)/Roslyn/bincore
runtime=$(dotnet --list-runtimes | grep NETCore | newest)
csharp=(-nologo -warnaserror -main:Malpan.Mutants "-out:$scratch/Mutants.exe"
    "$languages"/csharp/harness/{Harness,Ticks,Values,Mutants}.cs)
DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 dotnet "$roslyn/csc.dll" "${csharp[@]}" -warn:9999 \
    -nowarn:1701 -langversion:7 "-lib:$runtime,$roslyn" "@$languages/csharp/harness/harness.rsp" \
    -r:System.{Linq,Collections.Immutable,Reflection.Metadata}.dll -r:Microsoft.CodeAnalysis{,.CSharp}.dll
mcs "${csharp[@]}" -warn:4 -define:MONO -r:"$(dirname "$(command -v mcs)")/../lib/mono/4.5/mcs.exe"

# The C harnesses are built in both languages, with a call such as languages/c/call.c writes. A
# solution that is only declared keeps the learner's own warnings out of it.
cat >"$scratch/solution.h" <<END
#ifdef __cplusplus
#include "$PWD/$harness/include/bits/stdc++.h"
std::vector<std::vector<bool>> solution(std::vector<std::vector<std::string>>, long long, char);
#endif
END
cat >"$scratch/malpan_call.inc" <<END
#ifdef __cplusplus
std::vector<std::vector<std::string>> rows;
long long number;
char letter;
malpan_take(rows, malpan_first());
malpan_take(number, malpan_first());
malpan_take(letter, malpan_first());
malpan_give(solution(rows, number, letter), malpan_first());
#endif
END
clang-format --dry-run --Werror $harness/*.inc
common=(-Wall -Wextra -Werror -DMALPAN_FUNCTION -include "$harness/malpan_allowances.h"
    "-I$scratch" '-DMALPAN_SOLUTION="solution.h"')
as_c=(-x c -std=gnu11)
as_cpp=(-x c++ -std=gnu++17)
for compiler in gcc clang; do
    $compiler -fsyntax-only "${common[@]}" "${as_c[@]}" $harness/*.c
    $compiler -fsyntax-only "${common[@]}" "${as_cpp[@]}" $harness/*.c
done
clang-tidy --quiet $harness/*.c -- "${common[@]}" "${as_c[@]}" 2>&1 |
    { grep -v ' generated\.$' || true; }
clang-tidy --quiet web/sandbox/*.c -- --target=wasm32-wasi -Wall -Wextra -Werror 2>&1 |
    { grep -v ' generated\.$' || true; }
