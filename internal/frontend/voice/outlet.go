package voice

import "context"

// request is text to speak or a file to play.
type request struct{ input, file string }

// outlet runs one program at a time; starting it again ends the run before.
type outlet struct {
	program program
	cancel  context.CancelFunc
	// done is closed when the latest run has ended.
	done   chan struct{}
	failed chan error
}

func newOutlet(p program) *outlet {
	o := &outlet{program: p, cancel: func() {}, done: make(chan struct{}), failed: make(chan error, 1)}
	close(o.done)
	return o
}

func (o *outlet) start(r request) {
	o.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	previous, done := o.done, make(chan struct{})
	o.cancel, o.done = cancel, done
	go func() {
		defer close(done)
		<-previous
		if err := o.program.run(ctx, r); err != nil {
			select {
			case o.failed <- err:
			default:
			}
		}
	}()
}

func (o *outlet) close() {
	o.cancel()
	<-o.done
}
