package stage

import (
	"context"
	"errors"
	"time"
)

// ErrBudget ends a search that has passed its limit or deadline.
var ErrBudget = errors.New("the search's budget is spent")

// Work counts what a search has looked at, and tells it when to stop.
type Work struct {
	// Nodes is the number of positions looked at.
	Nodes int64
	// Limit and Deadline, unless zero, end the search when Nodes or the clock pass them.
	Limit    int64
	Deadline time.Time

	ctx context.Context
	err error
}

// NewWork returns a count that also ends searches when ctx ends.
func NewWork(ctx context.Context) *Work { return &Work{ctx: ctx} }

// Err returns why the search must stop, or nil.
func (w *Work) Err() error {
	w.err = w.ctx.Err()
	if w.err == nil && (w.Limit > 0 && w.Nodes > w.Limit || !w.Deadline.IsZero() && time.Now().After(w.Deadline)) {
		w.err = ErrBudget
	}
	return w.err
}

// spend counts a position, and reports whether to go on.
func (w *Work) spend() bool {
	const nodesPerLook = 1 << 12
	if w.Nodes++; w.Nodes%nodesPerLook == 0 {
		return w.Err() == nil
	}
	return w.err == nil
}

// Context returns the context that ends the work.
func (w *Work) Context() context.Context { return w.ctx }
