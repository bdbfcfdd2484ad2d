package solve

import (
	"context"
	"errors"

	"github.com/cubecoach/cubecoach/cube"
)

func solveTwoPhase(_ context.Context, _ cube.State, opts Options) (Solution, error) {
	opts.tableProgress("two-phase", 0)
	return Solution{}, errors.New("the two-phase method is not available yet")
}

func solveOptimal(context.Context, cube.State, Options) (Solution, error) {
	return Solution{}, errors.New("the optimal method is not available yet")
}
