// This joins the package of a solution that is a function. Its names keep clear of the learner's.

package learner

import malpanSupport "malpan/support"

func malpanInput(name string) string { return malpanSupport.Input(name) }
func malpanTick(line int)            { malpanSupport.Tick(line) }

// MalpanRun runs the solution on the case.
func MalpanRun() {
	malpanSupport.Call(func(board [][]int, aloc, bloc []int) interface{} {
		return solution(board, aloc, bloc)
	})
}
