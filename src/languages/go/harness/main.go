// Runs a Go solution, which is built as a package of its own.
package main

import "malpan/learner"

func main() {
	learner.MalpanRun()
}
