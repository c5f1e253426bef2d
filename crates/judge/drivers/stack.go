// Go lets a stack grow past the memory limit, where an endless recursion would not be named as such.
// A stack grows by being copied to one twice its size, so it may take only a part of our share.
package main

import (
	gamesolveOs "os"
	gamesolveDebug "runtime/debug"
	gamesolveStrconv "strconv"
)

func init() {
	bytes, _ := gamesolveStrconv.Atoi(gamesolveOs.Getenv("GAMESOLVE_STACK"))
	gamesolveDebug.SetMaxStack(bytes / 3)
}
