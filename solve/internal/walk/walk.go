// Package walk records a layer-by-layer solve as a person makes it: in their grip,
// part by part, with the piece and the reason for each. The beginner method and CFOP
// are rules that extend a [Walk].
package walk

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
)

// Walk is a solve under way, with the first layer at the bottom. Walks are values.
//
// Its reasons are templates, in which {top}, {bottom}, {front}, {left} and {right}
// stand for the colours of those sides once the part is done, and {piece} for its pieces.
type Walk struct {
	// Position is the cube as it is now held.
	Position position.Position
	// Length counts the turns made.
	Length int
	// Origin is where the walk began.
	Origin *Origin
	Subject

	rotations int
	last      *step
}

// The pieces of the last layer.
var (
	TopEdges   = position.Layer(cube.U) & position.Edges
	TopCorners = position.Layer(cube.U) & position.Corners
)

// Subject is what the next parts are about.
type Subject struct {
	Stage *lesson.Stage
	// Focus holds their pieces, named by their homes in the present grip.
	Focus position.Set
	// piece and where are templates, for when the pieces' own names and homes would not do.
	piece, where string
	// unmarked leaves their homes out of the parts.
	unmarked bool
}

type step struct {
	Subject
	before    *step
	moves     cube.Moves
	algorithm *algs.Algorithm
	why       string
}

// About turns to some pieces that are to go home.
func (w Walk) About(stage *lesson.Stage, pieces position.Set) Walk {
	w.Subject = Subject{Stage: stage, Focus: pieces}
	return w
}

// Called gives other words for the pieces, unless "", and another aim than their homes.
func (w Walk) Called(piece, where string) Walk {
	w.piece, w.where, w.unmarked = piece, where, true
	return w
}

// Marked says that the aim, in whatever words, is the pieces' homes.
func (w Walk) Marked() Walk {
	w.unmarked = false
	return w
}

// Size returns the size of the real cube.
func (w Walk) Size() int { return w.Origin.State.Size() }

// Missing returns the pieces that keep the cube from a goal. A 2x2 lacks no edges.
func (w Walk) Missing(goal position.Goal) position.Set {
	if w.Size() == 2 {
		goal = goal.Within(position.Corners)
	}
	return goal.Missing(&w.Position)
}

// Meets reports whether the cube meets a goal.
func (w Walk) Meets(goal position.Goal) bool { return w.Missing(goal) == 0 }

// At returns the slots that hold the pieces in focus.
func (w Walk) At() position.Set { return w.Position.Slots(w.Focus) }

// Turned reports whether the first piece in focus is twisted or flipped.
func (w Walk) Turned() bool { return w.Position[w.Focus.First()].Turn() != 0 }

func (w Walk) with(moves cube.Moves, algorithm *algs.Algorithm, why string) Walk {
	w.last, w.Length = &step{w.Subject, w.last, moves, algorithm, why}, w.Length+moves.Length()
	return w
}

// Turn makes some turns, if any, as one part.
func (w Walk) Turn(turns position.Turns, why string) Walk {
	if len(turns) == 0 {
		return w
	}
	w.Position = w.Position.After(turns...)
	return w.with(turns.Moves(), nil, why)
}

// Perform does a whole algorithm.
func (w Walk) Perform(algorithm *algs.Algorithm, why string) Walk {
	w.Position = w.Position.Then(&algorithm.Position)
	return w.with(algorithm.Moves, algorithm, why)
}

// Quarters lists the amounts of a turn, the easiest first.
var Quarters = [4]int{0, 1, 3, 2}

var aboutY = func() (grips [4]grip.Grip) {
	for quarters := range grips {
		grips[quarters] = grip.Of(cube.Rotation(cube.U, quarters))
	}
	return grips
}()

// Seen returns the cube as it would be after quarter turns of y, and records nothing.
func (w Walk) Seen(quarters int) Walk {
	w.Position, w.Focus = w.Position.Held(aboutY[quarters]), w.Focus.Held(aboutY[quarters])
	return w
}

// Rotate makes quarter turns of y, if any, as one part.
func (w Walk) Rotate(quarters int, why string) Walk {
	if quarters == 0 {
		return w
	}
	w = w.Seen(quarters)
	w.rotations++
	return w.with(cube.Moves{cube.Rotation(cube.U, quarters)}, nil, why)
}

// Hold makes the easiest y after which the cube is ready. If none will do, it makes none.
func (w Walk) Hold(ready func(Walk) bool, why string) Walk {
	for _, quarters := range Quarters {
		if ready(w.Seen(quarters)) {
			return w.Rotate(quarters, why)
		}
	}
	return w
}

// Top makes clockwise quarter turns of the top, if any, as one part.
func (w Walk) Top(quarters int, why string) Walk {
	if quarters == 0 {
		return w
	}
	return w.Turn(position.Turns{position.Turn(quarters - 1)}, why)
}

// TurnTop makes the easiest turn of the top after which the cube is ready. If none will do, it makes none.
func (w Walk) TurnTop(ready func(Walk) bool, why string) Walk {
	for _, quarters := range Quarters {
		tried := w
		if tried.Position = w.Position.Then(&algs.TopTurns[quarters]); ready(tried) {
			return w.Top(quarters, why)
		}
	}
	return w
}

// Meeting returns the test that the cube meets a goal.
func Meeting(goal position.Goal) func(Walk) bool { return func(w Walk) bool { return w.Meets(goal) } }

// In returns the test that the pieces in focus are among some slots.
func In(slots position.Set) func(Walk) bool { return func(w Walk) bool { return slots.Covers(w.At()) } }

// HomeIn returns the test that the pieces in focus belong among some slots.
func HomeIn(slots position.Set) func(Walk) bool {
	return func(w Walk) bool { return slots.Covers(w.Focus) }
}

// Turns reads face turns from notation that is known to be right.
func Turns(notation string) position.Turns { return position.TurnsOf(Moves(notation, 3)) }

// Moves reads notation that is known to be right.
func Moves(notation string, size int) cube.Moves {
	moves, err := cube.ParseMoves(notation, size)
	if err != nil {
		panic("walk: " + err.Error())
	}
	return moves
}
