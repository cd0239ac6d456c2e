#!/usr/bin/env bash
# Lints the harnesses, which the build only embeds, and the rest of the Python.
set -euo pipefail
cd "$(dirname "$0")/../.."
harness=src/languages/c/harness
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

python=(src/languages/python/harness/*.py web/sandbox/*.py examples/*.py
    src/games/*/teaching/package/*/submissions/*/*.py)
flake8 --max-line-length 100 "${python[@]}" tests/*/*.py
mypy --strict --no-error-summary --cache-dir "$scratch/mypy" "${python[@]}"
javac -Xlint:all -Werror -d "$scratch" src/languages/java/harness/*.java
npx --no-install tsc --noEmit --allowJs --checkJs --strict --target es2022 --module node16 \
    src/languages/javascript/harness/*.cjs

# The C harnesses are built in both languages. A solution that is only declared keeps the
# learner's own warnings out of it.
cat >"$scratch/arrays.h" <<<'int solution(int **, int, int, int *, int, int *, int);'
cat >"$scratch/vectors.h" <<<"#include \"$PWD/$harness/include/bits/stdc++.h\"
int solution(std::vector<std::vector<int>>, std::vector<int>, std::vector<int>);"
common=(-Wall -Wextra -Werror -DMALPAN_FUNCTION -include "$harness/malpan_allowances.h")
as_c=(-x c -std=gnu11 "-DMALPAN_SOLUTION=\"$scratch/arrays.h\"")
as_cpp=(-x c++ -std=gnu++17 -DMALPAN_VECTORS "-DMALPAN_SOLUTION=\"$scratch/vectors.h\"")
for compiler in gcc clang; do
    $compiler -fsyntax-only "${common[@]}" "${as_c[@]}" $harness/*.c
    $compiler -fsyntax-only "${common[@]}" "${as_cpp[@]}" $harness/*.c
done
clang-tidy --quiet $harness/*.c -- "${common[@]}" "${as_c[@]}" 2>&1 |
    { grep -v ' generated\.$' || true; }
clang-tidy --quiet web/sandbox/*.c -- --target=wasm32-wasi -Wall -Wextra -Werror 2>&1 |
    { grep -v ' generated\.$' || true; }
