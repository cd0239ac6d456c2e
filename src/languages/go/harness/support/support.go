// Package support is what malpan builds beside a Go solution. It is given its case as
// os/process.h says, and runs edited copies as check/language.h does.
package support

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

func require(err error) {
	if err != nil {
		panic(err)
	}
}

// tell sends malpan an event.
func tell(event string) {
	events, err := os.OpenFile(os.Getenv("MALPAN_EVENTS"), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	require(err)
	_, err = events.WriteString(event + "\n")
	require(err)
	require(events.Close())
}

func readFileNamedBy(variable string) *strings.Reader {
	text, err := os.ReadFile(os.Getenv(variable))
	require(err)
	return strings.NewReader(string(text))
}

// Input gives the name of the case in place of an input file of the program's own. The working
// folder starts empty, so a file found there is one that the program wrote.
func Input(name string) string {
	if _, err := os.Stat(name); err == nil && filepath.Dir(name) == "." {
		return name
	}
	if name != "/dev/stdin" {
		tell("note reads-file")
	}
	return os.Getenv("MALPAN_INPUT")
}

// Call passes the case to a solution function, and reports what it returns.
func Call(solution func(board [][]int, aloc, bloc []int) interface{}) {
	input := readFileNamedBy("MALPAN_INPUT")
	read := func(count int) []int {
		numbers := make([]int, count)
		for i := range numbers {
			_, err := fmt.Fscan(input, &numbers[i])
			require(err)
		}
		return numbers
	}
	size := read(2)
	board := make([][]int, size[0])
	for row := range board {
		board[row] = read(size[1])
	}
	answer := solution(board, read(2), read(2))
	if text, isText := answer.(string); isText {
		answer = fmt.Sprintf("%q", text)
	}
	tell(fmt.Sprint("returned ", answer))
}

var (
	started time.Time
	allowed time.Duration
	spent   float64 // as a share of what is allowed
	ticks   int
	running = map[int]bool{}
)

// Tick is called in every loop of a copy, and ends it when its time is up.
func Tick(line int) {
	if ticks++; ticks%256 == 0 && allowed > 0 {
		spent = float64(time.Since(started)) / float64(allowed)
		if ticks < 50000 { // it has done little in its time, so the machine may be busy
			spent /= 5
		}
	}
	if spent > 0.75 {
		running[line] = true
	}
	if spent > 1 {
		event := "running"
		for loop := range running {
			event += fmt.Sprint(" ", loop)
		}
		tell(event)
		os.Exit(1)
	}
}

// RunCopy runs the one that the order names. One that did not compile is absent, and fails.
func RunCopy(copies map[int]func()) {
	var number, milliseconds int
	_, err := fmt.Fscan(readFileNamedBy("MALPAN_ORDER"), &number, &milliseconds)
	require(err)
	if copies[number] == nil {
		os.Exit(1)
	}
	started, allowed = time.Now(), time.Duration(milliseconds)*time.Millisecond
	copies[number]()
}
