package pipeline

import (
	"context"
	"syscall/js"
	"time"
)

// timeSlice is how long a search may hold up the next frame.
const timeSlice = 20 * time.Millisecond

// yielding returns a context that lets frames in whenever a search asks whether
// it should stop. WebAssembly has one thread, and never pre-empts a goroutine.
func yielding(ctx context.Context) context.Context { return &yielder{ctx, time.Now()} }

type yielder struct {
	context.Context
	resumed time.Time
}

func (y *yielder) Err() error {
	if time.Since(y.resumed) > timeSlice {
		awaitEventLoop()
		y.resumed = time.Now()
	}
	return y.Context.Err()
}

// awaitEventLoop blocks until JavaScript has had its turn. A sleep would not do:
// two searches would wake each other, and Go would never be idle.
func awaitEventLoop() {
	turn := make(chan struct{})
	wake := js.FuncOf(func(js.Value, []js.Value) any {
		close(turn)
		return nil
	})
	defer wake.Release()
	js.Global().Call("setTimeout", wake)
	<-turn
}
