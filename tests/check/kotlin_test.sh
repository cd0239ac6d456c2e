# Kotlin, with its real compiler. That takes seconds, so one file often has several habits.
# shellcheck shell=bash source=tests/check/toolchains.sh
ending=kt
source "$MALPAN_SOURCE/tests/check/toolchains.sh"

check AC newgame2 "$fixtures/right/newgame2.kt"
expect_notes ''

# shellcheck disable=SC2016 # the backquotes are Kotlin's
changed newgame2 'import kotlin' 'package 삼성.기출
import java.io.File
import kotlin' 'System.`in`' 'File("""C:\boj\""" + "input.txt")' \
    'if (colors[r][c] == 1) group.reverse()' ''
check WA newgame2 "$file"
expect_json '[.mistakes, .notes]' '[["red-ignored"],["reads-file"]]'
expect_true_counterexample

# A stray main, prints, a dirty global and a deep recursion.
changed platforms 'class Solution {' 'var calls = 0
fun depth(n: Int): Int = if (n == 0) 0 else 1 + depth(n - 1)
fun main() = println(Solution().solution(arrayOf(), intArrayOf(), intArrayOf()))
class Solution {' 'return turn(' 'println(depth(50000)); return calls++ + turn('
check AC platforms "$file"
expect_notes ''

changed platforms 'class Solution {' 'fun main() {
    fun numbers() = readLine()!!.split(" ").map { it.toInt() }.toIntArray()
    val board = Array(numbers()[0]) { numbers() }
    println(Game().answer(board, numbers(), numbers()))
}
class Game {' 'fun solution' 'fun answer'
check AC platforms "$file"

# `first` is an inline function, so the JVM has a line beyond the end of the file.
changed platforms 'var result = 0' 'var result = b[x].first { it > 1 }'
fails RE platforms '.first {' NoSuchElementException

changed newgame2 'exitProcess(0)' 'exitProcess("0")'
fails CE newgame2 'exitProcess("0")' 'exitProcess("0")'

changed platforms 'b[x][y] = 0' ''
briefly RE platforms "$file"
expect_notes recursion

checks_sums kt slow-compiler
checks_functions kt 'numbers: IntArray, words: Array<String>): Array<String>' slow-compiler

asks_for 'checking Kotlin needs kotlinc'
mkdir without-java
ln -s "$(command -v kotlinc)" without-java
asks_for 'checking Kotlin needs javac' "$PWD/without-java"
