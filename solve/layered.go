package solve

import (
	"fmt"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve/internal/beginner"
	"github.com/cubecoach/cubecoach/solve/internal/cfop"
	"github.com/cubecoach/cubecoach/solve/internal/reduction"
	"github.com/cubecoach/cubecoach/solve/internal/stage"
	"github.com/cubecoach/cubecoach/solve/internal/walk"
)

const (
	// pathsPerWalk is how many paths of the stage search take the memory of one walk with its rivals.
	pathsPerWalk = 16
	// A 4x4 shares the beam out unevenly, since a step of its reduction costs far more than a later one.
	beamPerReduction, walksPerBeam = 2, 4
)

// layered is the beginner method or CFOP.
type layered struct {
	rules   walk.Rules
	resume  func(walk.Walk) (walk.Walk, int)
	first   walk.First
	colours lesson.Colours
}

func layeredMethod(state cube.State, opts Options) humanMethod {
	m := layered{beginner.Rules, beginner.Resume, firstLayer(state, opts), lesson.Colours(opts.Colors)}
	if opts.Method == CFOP {
		m.rules, m.resume = cfop.Rules(opts.TwoLook), walk.WithinATurn
	}
	prepare := func() {
		if opts.Method == CFOP {
			cfop.Prepare()
		}
		if state.Size() == 4 {
			reduction.Prepare()
		}
	}
	if state.Size() == 4 {
		return humanMethod{prepare, m.solve, pathsPerWalk * walksPerBeam}
	}
	return humanMethod{prepare, m.solve, pathsPerWalk}
}

// firstLayer takes the colour asked for; or else white, as guides do; or else the one at the bottom.
func firstLayer(state cube.State, opts Options) walk.First {
	if len(opts.First) > 0 {
		return walk.First{Colour: opts.First[0], Fixed: true}
	}
	if white, known := lesson.Colours(opts.Colors).White(); known {
		return walk.First{Colour: white}
	}
	return walk.First{Colour: walk.Sides(state)[cube.D]}
}

func (m layered) solve(work *stage.Work, state cube.State, beam int) (Solution, error) {
	reductions := []reduction.Path{{State: state}}
	if state.Size() == 4 {
		var err error
		if reductions, err = reduction.Reduce(work, state, m.first.Colour, 1+beam/beamPerReduction); err != nil {
			return Solution{}, err
		}
		beam *= walksPerBeam
	}
	var starts []walk.Walk
	for _, reduced := range reductions {
		for _, start := range walk.Begin(reduced.State, m.first, m.resume) {
			start.Length += reduced.Length
			starts = append(starts, start)
		}
	}
	best, err := m.rules.Shortest(work, starts, beam)
	if err != nil {
		return Solution{}, err
	}
	reduced := reductions[slices.IndexFunc(reductions, func(p reduction.Path) bool { return p.State == best.Origin.State })]
	var solution Solution
	for _, s := range append(reduced.Stages(m.colours), best.Stages(m.colours)...) {
		parts := make([]Part, len(s.Parts))
		for i, part := range s.Parts {
			parts[i] = Part(part)
		}
		written := Stage{Key: s.Key, Name: s.Name, Why: s.Why, Pieces: s.Pieces}.withParts(parts)
		solution.Stages, solution.Moves = append(solution.Stages, written), append(solution.Moves, written.Moves...)
	}
	return solution, nil
}

// withParts gives a stage its parts, and with them its moves and a note for each.
func (s Stage) withParts(parts []Part) Stage {
	s.Parts, s.Moves, s.Notes = parts, nil, nil
	for len(parts) > 0 {
		first, run := parts[0], 1
		for run < len(parts) && first.Algorithm != "" && parts[run].Algorithm == first.Algorithm && parts[run].Why == first.Why {
			run++
		}
		for i := range run {
			parts[i].Repeat, parts[i].Repeats = i+1, run
			s.Moves = append(s.Moves, parts[i].Moves...)
		}
		s.Notes, parts = append(s.Notes, parts[0].Notation()+" // "+first.Why), parts[run:]
	}
	return s
}

// Notation writes the moves, with an algorithm in brackets before the number of its repeats: (R U R' U')3.
func (p Part) Notation() string {
	switch {
	case p.Repeats > 1:
		return fmt.Sprintf("(%v)%d", p.Moves, p.Repeats)
	case p.Algorithm != "":
		return fmt.Sprintf("(%v)", p.Moves)
	default:
		return p.Moves.String()
	}
}
