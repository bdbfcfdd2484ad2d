package walk

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
)

// Part has the fields of a Part of package solve, which describes them.
type Part struct {
	Moves                   cube.Moves
	Algorithm, AlgorithmKey string
	Repeat, Repeats         int
	Pieces, Targets         [][]int
	Piece, Where, Why       string
}

// Stage is a stage of a finished solve.
type Stage struct {
	*lesson.Stage
	// Pieces holds the stickers of each piece that it is about, when it begins.
	Pieces [][]int
	Parts  []Part
}

// Stages writes the walk out, in the colours of the real cube.
func (w Walk) Stages(colours lesson.Colours) (stages []Stage) {
	var steps []*step
	for s := w.last; s != nil; s = s.before {
		steps = append(steps, s)
	}
	slices.Reverse(steps)
	if rotations := grip.Home.To(w.Origin.grip); len(rotations) > 0 && len(steps) > 0 {
		steps = withOpening(steps, rotations, w.Size())
	}
	cursor := Cursor{w.Origin.State, w.Origin.sides.Then(w.Origin.grip.Inverse())}
	for _, s := range steps {
		after := cursor.After(s.moves)
		if s.algorithm != nil { // it ends in the grip in which it began, whatever rotations it holds
			after.Sides = cursor.Sides
		}
		if len(stages) == 0 || stages[len(stages)-1].Stage != s.Stage {
			stages = append(stages, Stage{Stage: s.Stage})
			pieces := s.Stage.Pieces()
			if s.Stage.Key == lesson.Pairs.Key {
				pieces = s.Focus
			}
			stages[len(stages)-1].Pieces, _ = cursor.Find(after.Colours(pieces))
		}
		current := &stages[len(stages)-1]
		current.Parts, cursor = append(current.Parts, s.part(cursor, after, colours)), after
	}
	return stages
}

// withOpening puts first the rotations that bring the first layer to the bottom.
func withOpening(steps []*step, rotations cube.Moves, size int) []*step {
	opening := &step{Subject: steps[0].Subject, moves: rotations, why: "Hold the cube with the {bottom} centre at the bottom."}
	if size == 2 {
		opening.why = "Hold the cube with {bottom} facing down on a bottom corner."
	}
	if next := steps[0]; next.algorithm == nil && next.moves[0].IsRotation() {
		opening.moves = grip.Home.To(grip.Of(slices.Concat(rotations, next.moves)...))
		opening.why += " " + next.why
		steps = steps[1:]
	}
	if len(opening.moves) == 0 {
		return steps
	}
	return slices.Insert(steps, 0, opening)
}

func (s *step) part(before, after Cursor, colours lesson.Colours) Part {
	pieces := after.Colours(s.Focus)
	part := Part{Moves: slices.Clone(s.moves)}
	if part.Pieces, part.Targets = before.Find(pieces); s.unmarked {
		part.Targets = nil
	}
	if s.algorithm != nil {
		part.Algorithm, part.AlgorithmKey = s.algorithm.Name, s.algorithm.Key
	}
	var names []string
	for _, piece := range pieces {
		names = append(names, colours.Piece(piece...))
	}
	words := []string{"{piece}", algs.List(names)}
	for side, name := range []string{"{top}", "{right}", "{front}", "{bottom}", "{left}"} {
		words = append(words, name, colours.Name(after.Sides[side]))
	}
	part.Piece = fill(cmp.Or(s.piece, "{piece}"), words)
	words[1] = part.Piece
	part.Where = fill(cmp.Or(s.where, "where the "+colours.List(pieces[0]...)+" sides meet"), words)
	part.Why = fill(s.why, words)
	part.Why = strings.ToUpper(part.Why[:1]) + part.Why[1:]
	return part
}

// fill is quicker than a [strings.Replacer] that is used once.
func fill(template string, words []string) string {
	for pair := range slices.Chunk(words, 2) {
		template = strings.ReplaceAll(template, pair[0], pair[1])
	}
	return template
}

// Cursor is the real cube at some point of a solve.
type Cursor struct {
	State cube.State
	// Sides holds the colour that belongs on each side.
	Sides grip.Grip
}

// After returns the cube after some moves.
func (c Cursor) After(moves cube.Moves) Cursor {
	return Cursor{c.State.Apply(moves...), c.Sides.After(moves...)}
}

// Colours returns the colours of the pieces that belong in some slots.
func (c Cursor) Colours(slots position.Set) (pieces [][]cube.Face) {
	for slot := range slots.Each {
		faces := slot.Faces()
		for i, side := range faces {
			faces[i] = c.Sides[side]
		}
		pieces = append(pieces, faces)
	}
	return pieces
}

// Find returns the stickers of the pieces with some colours, and those of their homes.
func (c Cursor) Find(pieces [][]cube.Face) (stickers, homes [][]int) {
	size := c.State.Size()
	holds, wants := map[int][]int{}, map[int][]int{}
	for slot := range position.All.Each {
		at := slot.Stickers(size)
		var shown, belongs int
		for _, sticker := range at {
			shown |= 1 << c.State.At(sticker)
			belongs |= 1 << c.Sides[sticker/(size*size)]
		}
		holds[shown], wants[belongs] = at, at
	}
	for _, piece := range pieces {
		colours := 0
		for _, colour := range piece {
			colours |= 1 << colour
		}
		stickers, homes = append(stickers, holds[colours]), append(homes, wants[colours])
	}
	return stickers, homes
}
