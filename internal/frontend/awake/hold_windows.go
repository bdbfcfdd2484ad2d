package awake

import (
	"runtime"

	"golang.org/x/sys/windows"
)

var setThreadExecutionState = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadExecutionState")

// hold keeps a thread of its own, because Windows ties the request to the thread that made it.
func hold() (release func()) {
	const continuous, systemRequired, displayRequired = 0x80000000, 1, 2
	released := make(chan struct{})
	go func() {
		runtime.LockOSThread() // never unlocked, so the thread ends with the goroutine
		_, _, _ = setThreadExecutionState.Call(continuous | systemRequired | displayRequired)
		<-released
	}()
	return func() { close(released) }
}
