// Package support is what malpan builds beside a Go solution. It keeps to
// languages/protocol.h.
package support

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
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

func readFileNamedBy(variable string) string {
	text, err := os.ReadFile(os.Getenv(variable))
	require(err)
	return string(text)
}

// Input gives the name of the case in place of an input file of the program's own. The working
// folder starts empty, so a file found there is one that the program wrote.
func Input(name string) string {
	if _, err := os.Stat(name); err == nil && filepath.Dir(name) == "." {
		return name
	}
	if name != "/dev/stdin" {
		if strings.Contains(readFileNamedBy("MALPAN_ORDER"), "as-written") {
			return name
		}
		tell("note reads-file")
	}
	return os.Getenv("MALPAN_INPUT")
}

var (
	ticks, most int64
	nextTold    int64 = 1024
	request     string
	reached     = map[int]bool{}
)

// Tick is called in every loop and every function of a mutant.
func Tick(site int) {
	if request != "" && !reached[site] {
		reached[site] = true
		tell(fmt.Sprint("reached ", site))
	}
	if ticks++; ticks == nextTold {
		tell(fmt.Sprint("ticks ", ticks))
		nextTold *= 2
		reached = map[int]bool{}
	}
	if ticks == most {
		os.Exit(1)
	}
}

// RunMutant runs the one that its order names.
func RunMutant(mutants map[int]func()) {
	var build, mutant, bytes int64
	count, _ := fmt.Sscanln(readFileNamedBy("MALPAN_ORDER"), &build, &mutant, &most, &bytes, &request)
	if count < 4 || mutants[int(mutant)] == nil {
		os.Exit(1)
	}
	mutants[int(mutant)]()
}
