package solve

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/cubecoach/cubecoach/cube"
)

// Scramble returns moves that take a solved cube to a uniformly random state.
func Scramble(context.Context, int, *rand.Rand) (cube.Moves, error) {
	return nil, errors.New("scrambles are not available yet")
}
