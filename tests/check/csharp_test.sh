# C#, with the .NET SDK and then with Mono.
# shellcheck shell=bash source=tests/check/toolchains.sh
ending=cs
source "$MALPAN_SOURCE/tests/check/toolchains.sh"

# Nothing may be left in a home, as the SDK's first run would.
export HOME=$scratch/home
mkdir "$HOME"

test_toolchain() {
    for game in newgame2 platforms; do
        check AC $game "$fixtures/right/$game.cs"
        expect_notes ''
    done

    changed newgame2 'class Program' 'namespace 삼성.기출 { class Program' $'(-1);\n    }' '(-1); }}' \
        'Console.OpenStandardInput()' '@"C:\boj\" + "input.txt"' 'group.Reverse();' '{ }'
    check WA newgame2 "$file"
    expect_json '[.mistakes, .notes]' '[["red-ignored"],["reads-file"]]'
    expect_true_counterexample

    # A stray Main, prints, a dirty static and a deep recursion.
    changed platforms 'int Turn' 'static int calls;
    static int Depth(int n) => n == 0 ? 0 : 1 + Depth(n - 1);
    static void Main() { Console.WriteLine(new Solution().solution(null, null, null)); }
    int Turn' 'return Turn(' 'Console.WriteLine(Depth(50000)); return calls++ + Turn('
    check AC platforms "$file"
    expect_notes ''

    changed platforms 'nx >= b.GetLength(0)' 'nx > b.GetLength(0)'
    fails RE platforms 'nx > b' IndexOutOfRangeException

    changed platforms 'b[x, y] = 0;' ''
    briefly RE platforms "$file"
    expect_notes recursion

    changed newgame2 'Environment.Exit(0)' 'Environment.Exit(zero)'
    fails CE newgame2 zero 'Environment.Exit(zero)'

    briefly CE newgame2 "$fixtures/right/platforms.cs"
    expect_notes 'no-main for-platforms'

    changed newgame2 '>= 4' '> 4'
    is_mended newgame2 newgame2.cs

    checks_sums cs
    checks_functions cs 'public string[] solution(int n, long big, double ratio,'
}

test_toolchain

# As Visual Studio's template has it: statements outside any class, and no usings.
changed platforms 'using System;' 'using StreamReader reader = new("input.txt");
int[] Numbers() => reader.ReadLine()!.Split().Select(int.Parse).ToArray();
int[] size = Numbers();
var grid = new int[size[0], size[1]];
for (int r = 0; r < size[0]; r++)
{
    List<int> row = [.. Numbers()];
    for (int c = 0; c < size[1]; c++) grid[r, c] = row[c];
}
Console.WriteLine(new Solution().solution(grid, Numbers(), Numbers()));'
passes platforms "$file" ''
briefly RE platforms "$file" --plain
expect_json '[.answers_right, .notes]' '[true,["reads-file"]]'

# An exit does not flush a writer, though the exception that stands for it in a warm runtime would.
changed newgame2 'int[] sizes' 'using var writer = new StreamWriter(Console.OpenStandardOutput());
int[] sizes' 'Console.WriteLine(turn)' '(turn > 1 ? writer : Console.Out).WriteLine(turn)'
check WA newgame2 "$file" --diagnose-time 0 --shrink-time 0
expect_notes no-output

changed newgame2 'static void Main(string[] args)' \
    'static void Main() => new System.Threading.Thread(Solve, 1 << 26).Start();
    static void Solve()'
passes newgame2 "$file" ''

changed platforms 'int[] bloc' 'string[] bloc' 'bloc[0], bloc[1]' '0, 0'
briefly CE platforms "$file"
expect_notes no-solution

changed newgame2 'int height = from.IndexOf(i);' 'int height = 0;
while (from[height] != i) height += 0;'
is_stuck newgame2 'while (from'

expect_equal "$(ls -A "$HOME")" ''
asks_for 'checking C# needs dotnet'

# A dotnet that only runs programs lists no SDK.
mkdir runtime-only
printf '#!/bin/sh\n' >runtime-only/dotnet
chmod +x runtime-only/dotnet
asks_for 'checking C# needs .NET SDK' "$PWD/runtime-only"
PATH=$PWD/runtime-only:$PATH
test_toolchain
