package solve

import (
	"context"
	"errors"

	"github.com/cubecoach/cubecoach/cube"
)

func solveHuman(context.Context, cube.State, Options) (Solution, error) {
	return Solution{}, errors.New("this method is not available yet")
}

func restyle(cube.State, Solution, Style) (Solution, error) {
	return Solution{}, errors.New("styles are not available yet")
}
