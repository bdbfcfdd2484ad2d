//go:build !unix

package player

import (
	"os"
	"syscall"
)

// Windows reports a closed console as SIGTERM.
var fatalSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}
