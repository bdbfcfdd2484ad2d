package pocket

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/cubie"
)

const (
	orders = 5040 // 7!
	twists = 729  // 3^6: the last twist follows from the others
)

// loose lists the corner slots that move, which is all but DBL.
var loose = [7]int{0, 1, 2, 3, 4, 5, 7}

// Position is the arrangement of the corners. The zero Position is solved.
type Position struct{ order, twist uint16 }

// PositionOf reads the corners of a 2x2 or 4x4 that passes Check, in any grip.
func PositionOf(state cube.State) Position {
	corners := cubie.FromState(state)
	return Position{orderOf(corners), twistOf(corners)}
}

func orderOf(c cubie.Cube) (order uint16) {
	for i, slot := range loose {
		order *= uint16(len(loose) - i)
		for _, later := range loose[i+1:] {
			if c.Corners[later] < c.Corners[slot] {
				order++
			}
		}
	}
	return order
}

func twistOf(c cubie.Cube) (twist uint16) {
	for _, slot := range loose[:len(loose)-1] {
		twist = 3*twist + uint16(c.Twists[slot])
	}
	return twist
}
