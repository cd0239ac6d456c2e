// This joins the package of a solution that is a function. Its names keep clear of the learner's.

package learner

import malpanSupport "malpan/support"

func malpanInput(name string) string { return malpanSupport.Input(name) }
func malpanTick(site int)            { malpanSupport.Tick(site) }

// MalpanRun runs the solution on the case.
func MalpanRun() {
	malpanSupport.Call(solution)
}
