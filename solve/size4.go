package solve

import (
	"context"
	"errors"

	"github.com/cubecoach/cubecoach/cube"
)

func solveRevenge(context.Context, cube.State, Options) (Solution, error) {
	return Solution{}, errors.New("the 4x4 solver is not available yet")
}
