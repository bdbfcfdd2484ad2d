// Package batch works through the lines of a list on several goroutines, and
// hands the results over in order, in memory that does not grow with the list.
package batch

import (
	"context"
	"errors"
	"io"
)

// lead is how many lines each worker may run ahead of a slow one.
const lead = 256

// Result is what became of one line.
type Result[T any] struct {
	// Line counts from 1, blank lines and comments included.
	Line  int
	Value T
	Err   error
}

type task[T any] struct {
	text   string
	result Result[T]
	done   chan struct{}
}

// Run calls work for each line of r that is neither blank nor a comment, and
// emit for each result as soon as it and all before it are ready. It stops at an
// error from r or from emit, or when ctx ends. Then the results that work still
// gives for the lines under way are emitted, up to the first that it gave up on.
func Run[T any](ctx context.Context, r io.Reader, workers int,
	work func(context.Context, string) (T, error), emit func(Result[T]) error,
) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	todo, inOrder := make(chan *task[T], workers*lead), make(chan *task[T], workers*lead)
	var readErr error
	go func() {
		defer close(inOrder)
		defer close(todo)
		readErr = dispatch(ctx, newLines(r), todo, inOrder)
	}()
	for range workers {
		go func() {
			for t := range todo {
				if t.result.Err == nil {
					t.result.Value, t.result.Err = work(ctx, t.text)
				}
				close(t.done)
			}
		}()
	}
	for {
		t, more, err := receive(ctx, inOrder)
		if err != nil {
			return err
		} else if !more {
			return readErr
		}
		<-t.done
		if ctx.Err() != nil && errors.Is(t.result.Err, ctx.Err()) {
			return ctx.Err()
		}
		if err := emit(t.result); err != nil {
			return err
		}
	}
}

// dispatch queues each line for the workers, and for its turn to be emitted.
func dispatch[T any](ctx context.Context, list *lines, queues ...chan<- *task[T]) error {
	for {
		text, err := list.next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil && !errors.Is(err, errLongLine) {
			return err
		}
		t := &task[T]{text: text, result: Result[T]{Line: list.number, Err: err}, done: make(chan struct{})}
		for _, queue := range queues {
			select {
			case queue <- t:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
	}
}

// receive prefers a waiting task to the end of ctx, so that finished work is not lost.
func receive[T any](ctx context.Context, queue <-chan *task[T]) (t *task[T], more bool, err error) {
	if len(queue) > 0 {
		return <-queue, true, nil
	}
	select {
	case t, more = <-queue:
		return t, more, nil
	case <-ctx.Done():
		return nil, false, ctx.Err()
	}
}
