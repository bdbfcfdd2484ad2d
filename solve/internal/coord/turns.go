package coord

import (
	"math/bits"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/cubie"
)

// Stay is the turn number that does nothing. It stands before the first turn.
const Stay = cubie.TurnCount

// TurnSet has one bit for each turn number.
type TurnSet uint32

// Sets of turns, in octal: a digit a face, from B down to U.
const (
	AllTurns TurnSet = 0o777777
	// Phase2Turns keep a cube in the subgroup: U, D and half turns.
	Phase2Turns TurnSet = 0o227227
	// SideQuarters are the others, by which a cube enters the subgroup.
	SideQuarters = AllTurns &^ Phase2Turns
	// Clockwise holds the clockwise quarter turns.
	Clockwise TurnSet = 0o111111
)

// FaceTurns returns the three turns of a face.
func FaceTurns(face cube.Face) TurnSet { return 7 << (3 * face) }

// First returns the lowest turn in a set that is not empty.
func (s TurnSet) First() uint8 { return uint8(bits.TrailingZeros32(uint32(s))) }

// Rest returns the set without its lowest turn.
func (s TurnSet) Rest() TurnSet { return s & (s - 1) }

// Has reports whether the turn is in the set.
func (s TurnSet) Has(turn uint8) bool { return s>>turn&1 != 0 }

// Undo returns the turn that undoes a turn.
func Undo(turn uint8) uint8 { return turn/3*3 + 2 - turn%3 }

// After holds the turns worth trying after each turn: never the same face again,
// and opposite faces, which commute, in one order only.
var After = func() (after [Stay + 1]TurnSet) {
	for turn := range after {
		face := cube.Face(turn / 3)
		after[turn] = AllTurns &^ FaceTurns(face)
		if face >= cube.D && turn != Stay {
			after[turn] &^= FaceTurns(face.Opposite())
		}
	}
	return after
}()
