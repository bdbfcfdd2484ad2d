package solve

import (
	"context"
	"errors"

	"github.com/cubecoach/cubecoach/cube"
)

func solvePocket(context.Context, cube.State, Options) (Solution, error) {
	return Solution{}, errors.New("the 2x2 solver is not available yet")
}
