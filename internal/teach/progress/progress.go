// Package progress says how far a 3x3 has come in the layer-by-layer methods. The
// cube must pass Check, and may be held in any way. Colours are the state's own faces.
package progress

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/cross"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
)

// Progress is the goals that a cube meets with one colour as its first layer.
// Each goal includes those before it.
type Progress struct {
	Colour cube.Face
	Cross  bool
	// Pairs holds the two side colours, in rising order, of each pair that is in its slot.
	Pairs [][2]cube.Face
	// OLL is true when two layers are done and the last face is one colour, and PLL
	// when at most a turn of that face is left.
	OLL, PLL bool
	// Beginner counts the stages of [lesson.Beginner] that are done, up to 7.
	Beginner int
}

// Stages counts the steps of CFOP that are done, up to 7: the cross, each pair, OLL and PLL.
func (p Progress) Stages() int {
	count := len(p.Pairs)
	for _, done := range []bool{p.Cross, p.OLL, p.PLL} {
		if done {
			count++
		}
	}
	return count
}

// Grip returns the grip that puts a colour's centre at the bottom, keeping the front if it can.
func Grip(state cube.State, colour cube.Face) grip.Grip {
	side := cube.Face(slices.Index(centres(state), colour))
	axis := cube.F
	if side == cube.F || side == cube.B {
		axis = cube.R
	}
	held := grip.Home
	for held[cube.D] != side {
		held = held.After(cube.Rotation(axis, 1))
	}
	return held
}

func centres(state cube.State) (colours []cube.Face) {
	for _, sticker := range geometry.Of(3).Centres {
		colours = append(colours, state.At(sticker))
	}
	return colours
}

// Of returns the progress on one colour.
func Of(state cube.State, colour cube.Face) Progress {
	held, colours := Grip(state, colour), centres(state)
	p := position.Of(state).Held(held)
	result := Progress{Colour: colour, Cross: lesson.Cross.Goal.Met(&p), OLL: lesson.OLL.Goal.Met(&p)}
	for _, slot := range lesson.Slots {
		if result.Cross && position.Solving(slot).Met(&p) {
			sides := (slot & position.Edges).First().Faces()
			a, b := colours[held[sides[0]]], colours[held[sides[1]]]
			result.Pairs = append(result.Pairs, [2]cube.Face{min(a, b), max(a, b)})
		}
	}
	result.PLL = slices.ContainsFunc(algs.TopTurns[:], func(turn position.Position) bool { return p == turn })
	for _, stage := range lesson.Beginner() {
		if stage.Goal.Met(&p) {
			result.Beginner++
		}
	}
	return result
}

// Furthest returns the progress on the colour that has come furthest. Near the end
// several colours tie, so someone who follows a whole solve should keep to one.
func Furthest(state cube.State) Progress {
	best := Of(state, cube.U)
	for colour := cube.R; colour <= cube.B; colour++ {
		if next := Of(state, colour); next.Stages()+next.Beginner > best.Stages()+best.Beginner {
			best = next
		}
	}
	return best
}

// Case returns the algorithm of the OLL or PLL case that a cube shows, whichever is
// next. It fails if two layers are not done on that colour, or neither is needed.
func Case(state cube.State, colour cube.Face) (algs.Algorithm, bool) {
	p := position.Of(state).Held(Grip(state, colour))
	group, stage := algs.OLL, lesson.OLL
	if stage.Goal.Met(&p) {
		group, stage = algs.PLL, lesson.PLL
	}
	match, found := algs.Recognise(algs.In(group), p, stage.Goal)
	return match.Algorithm, found
}

// ShortestCross returns the fewest face turns that make a colour's cross, for the cube as it is held.
func ShortestCross(state cube.State, colour cube.Face) (moves cube.Moves) {
	held := Grip(state, colour)
	for turns := range cross.Shortest(position.Of(state).Held(held)) {
		moves = turns.Unheld(held).Moves()
		break
	}
	return moves
}
