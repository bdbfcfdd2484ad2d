// Package reduction turns a 4x4 into a 3x3 as a person does: one centre after another,
// and then the edge pairs. Every wide turn that breaks finished work is taken back
// within the same part.
package reduction

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve/internal/stage"
	"github.com/cubecoach/cubecoach/solve/internal/walk"
)

const size = 4

var layout = geometry.Of(size)

// Path is a reduction under way. Paths are values.
type Path struct {
	// State is the cube as it is now held.
	State  cube.State
	Length int

	// done counts the centres, and later the edge pairs.
	done int
	last *step
}

// step builds one centre, or joins some edge pairs.
type step struct {
	before *step
	stage  *lesson.Stage
	from   cube.State
	// rotations come first, and then each of moves is a part.
	rotations cube.Moves
	moves     []cube.Moves
}

func (p Path) with(s step, done int) Path {
	all := slices.Concat(s.moves...)
	if p.done = done; len(all) > 0 {
		s.before, s.from = p.last, p.State
		p.State, p.Length, p.last = p.State.Apply(s.rotations...).Apply(all...), p.Length+all.Length(), &s
	}
	return p
}

// Prepare builds the tables, so that a search can be timed without them.
func Prepare() {
	centreTables()
	pairing()
}

// Reduce compares width orders of the work at a time, beginning with the centre of the
// first colour, and returns the shortest reductions, the best first.
func Reduce(work *stage.Work, state cube.State, first cube.Face, width int) ([]Path, error) {
	search := walk.Search[Path, cube.State]{
		Level: func(p Path) int { return p.done }, Rank: func(p Path) int { return p.Length },
		Key: func(p Path) cube.State { return p.State },
	}
	builder := centres{walk.Sides(state), first}
	search.Done, search.Next = centreCount, builder.next
	paths, err := search.Run(work, []Path{{State: state, done: builder.built(state)}}, width)
	if err != nil {
		return nil, err
	}
	for i, p := range paths {
		paths[i].done = wingsOf(p.State).paired().count()
	}
	search.Done, search.Next = edgeCount, nextPairs
	return search.Run(work, paths, width)
}

// Stages writes the reduction out, in the colours of the real cube.
func (p Path) Stages(colours lesson.Colours) (stages []walk.Stage) {
	var steps []*step
	for s := p.last; s != nil; s = s.before {
		steps = append(steps, s)
	}
	for _, s := range slices.Backward(steps) {
		write, pieces := centreParts, looseCentres
		if s.stage == &lesson.EdgePairs {
			write, pieces = pairingParts, looseWings
		}
		if len(stages) == 0 || stages[len(stages)-1].Stage != s.stage {
			stages = append(stages, walk.Stage{Stage: s.stage, Pieces: pieces(s.from)})
		}
		current := &stages[len(stages)-1]
		current.Parts = append(current.Parts, write(s, colours)...)
	}
	return stages
}

// sources returns where the sticker at each position comes from in some moves.
func sources(moves cube.Moves) (from [6 * size * size]uint8) {
	for i := range from {
		from[i] = uint8(i)
	}
	for _, m := range moves {
		first, last := m.Layers(size)
		before := from
		for i, source := range layout.Sources(int(m.Face), first, last, int(m.Quarters)) {
			from[i] = before[source]
		}
	}
	return from
}

// eachAmount returns a turn, its inverse and its half turn, for each of some moves.
func eachAmount(notation string) (moves cube.Moves) {
	for _, m := range walk.Moves(notation, size) {
		for _, quarters := range walk.Quarters[1:] {
			m.Quarters = int8(quarters)
			moves = append(moves, m)
		}
	}
	return moves
}
