// Cubecoach reads a scrambled cube through a webcam and coaches its holder to solved.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/cubecoach/cubecoach/internal/media/opencv"
)

func main() {
	if os.Getenv("CUBECOACH_DEBUG") == "" {
		opencv.Silence()
	}
	// The first Ctrl-C lets a command finish tidily; a second ends it at once.
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, stop)
	a := newApp(os.Stdout, os.Stderr)
	if len(os.Args) == 1 && defaultCommand != "" {
		os.Exit(a.launch(ctx))
	}
	os.Exit(a.run(ctx, os.Args[1:]))
}
