package main

import "golang.org/x/sys/windows"

// The classic console prints colour codes as they are, unless it is asked to obey them.
func init() {
	for _, stream := range []windows.Handle{windows.Stdout, windows.Stderr} {
		var mode uint32
		if windows.GetConsoleMode(stream, &mode) == nil {
			_ = windows.SetConsoleMode(stream, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
		}
	}
}
