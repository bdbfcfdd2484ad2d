//go:build !js

package pipeline

import "context"

// yielding has nothing to do where the scheduler can pre-empt a search.
func yielding(ctx context.Context) context.Context { return ctx }
