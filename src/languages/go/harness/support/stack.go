package support

import "runtime/debug"

// Go's own limit is a gigabyte, so a recursion without end would seem to be short of memory.
func init() {
	debug.SetMaxStack(256 << 20)
}
