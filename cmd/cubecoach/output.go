package main

import (
	"io"
	"os"
	"sync/atomic"

	"golang.org/x/term"
)

// output remembers a failure to write, so that no command needs to check each line that it prints.
type output struct {
	io.Writer
	failure atomic.Pointer[error]
}

// watched returns the writer to print through. A terminal cannot fill up, and
// must stay recognisable as one.
func (o *output) watched() io.Writer {
	if file, ok := o.Writer.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return file
	}
	return o
}

func (o *output) Write(p []byte) (int, error) {
	n, err := o.Writer.Write(p)
	if err != nil {
		o.failure.CompareAndSwap(nil, &err)
	}
	return n, err
}
