//go:build unix

package player

import (
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// fatalSignals are those that can be caught and that end a Go program, and
// SIGXCPU, which warns of a kill. A fault in the program itself is still a crash.
var fatalSignals = func() []os.Signal {
	signals := []os.Signal{
		syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGABRT, syscall.SIGXCPU,
		syscall.SIGILL, syscall.SIGTRAP, syscall.SIGSYS, syscall.SIGBUS, syscall.SIGFPE, syscall.SIGSEGV,
	}
	for _, name := range []string{"SIGSTKFLT", "SIGEMT"} { // each is on some systems only
		if number := unix.SignalNum(name); number != 0 {
			signals = append(signals, number)
		}
	}
	return signals
}()
