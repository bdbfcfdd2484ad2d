package assemble_test

import (
	"context"
	"errors"
	"testing"

	"github.com/cubecoach/cubecoach/internal/assemble"
)

// countdown is a context that ends after it has been polled some times, so that a test needs no clock.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestAScanCutShortAnywhereStatesNothing(t *testing.T) {
	s := newStudio(1)
	photos := s.photos(s.scrambled(3, -1))
	const plenty = 1 << 30
	whole := &countdown{t.Context(), plenty}
	if _, err := assemble.Pictures(whole, photos, assemble.Options{}); err != nil {
		t.Fatal(err)
	}
	polls := plenty - whole.left
	if polls < 50 {
		t.Fatalf("the context was polled only %d times", polls)
	}
	for _, left := range []int{0, 3, 20, polls / 2, polls - 2} {
		if result, err := assemble.Pictures(&countdown{t.Context(), left}, photos, assemble.Options{}); !errors.Is(err, context.Canceled) {
			t.Errorf("ended after %d of %d polls: got %v, %v", left, polls, result.Cube.State, err)
		}
	}
}
