# Go, with its real compiler.
# shellcheck shell=bash source=tests/check/toolchains.sh
ending=go
source "$MALPAN_SOURCE/tests/check/toolchains.sh"

for game in newgame2 platforms; do
    GOOS=plan9 GOFLAGS=-nonsense GO111MODULE=off check AC $game "$fixtures/right/$game.go"
    expect_notes ''
done

changed newgame2 'group[len(group)-1-j]' 'group[j]'
check WA newgame2 "$file"
expect_json .mistakes '["red-ignored"]'
expect_true_counterexample

# ---- Habits ----

# shellcheck disable=SC2016 # the backquotes are Go's
changed newgame2 'package main' 'package boj17837' 'reader := bufio.NewReader(os.Stdin)' \
    'file, _ := os.Open(`C:\boj\` + "input.txt"); reader := bufio.NewReader(file)'
right_but CE newgame2 "$file" 'reads-file go-package'
expect_json '.findings[0].line' 1

changed platforms 'func turn' 'package main
import "fmt"
var os = 0
func depth(n int) int { if n == 0 { return 0 }; return 1 + depth(n-1) }
func main() { fmt.Println(solution(nil, nil, nil)) }
func turn' 'return turn(' 'fmt.Println(depth(500000)); return turn('
passes platforms "$file" ''

changed platforms 'func turn' 'package main
import "fmt"
func main() {
	var rows, columns, x, y, ex, ey int
	fmt.Scan(&rows, &columns)
	board := make([][]int, rows)
	for r := range board {
		board[r] = make([]int, columns)
		for c := range board[r] { fmt.Scan(&board[r][c]) }
	}
	fmt.Scan(&x, &y, &ex, &ey)
	fmt.Println(turn(board, x, y, ex, ey))
}
func turn' 'func solution' 'func unused'
passes platforms "$file" ''

# ---- Failures ----

changed newgame2 'return colors[r][c]' 'return colors[r-12][c]'
fails RE newgame2 'r-12' 'index out of range'
expect_in_detail 'at (*piece).ahead('

changed platforms 'b[x][y] = 0' ''
fails RE platforms 'count := 1 + turn' 'stack overflow'
expect_notes recursion

changed platforms 'result := 0' 'result, spare := 0, 0'
fails CE platforms spare 'result, spare := 0, 0'

changed platforms ', bloc []int' ', bloc [2]int'
briefly CE platforms "$file"
expect_notes no-solution
briefly CE newgame2 "$fixtures/right/platforms.go"
expect_notes 'no-main for-platforms'

changed newgame2 '>= 4' '> 4'
is_mended newgame2 newgame2.go

changed newgame2 'height++' 'height += 0'
is_stuck newgame2 'for from[height]'

checks_sums go
checks_functions go 'func solution(n int, big int64, ratio float64, flag bool, word string, numbers []int,'

asks_for 'sudo apt install golang-go'
