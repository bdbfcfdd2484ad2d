// Package stage is the search behind block building and fewest moves. A method is a list of
// steps, each a choice of goals and the moves allowed; a beam of partial solutions
// is carried through them.
package stage

import (
	"slices"

	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
)

// Step is one advance of the beam. A stage may take several.
type Step struct {
	Stage *lesson.Stage
	// Goals are alternatives. A path may choose any that includes the pieces
	// placed by its last.
	Goals []position.Goal
	Moves Repertoire
	// Direct allows only the quickest ways to each goal. Otherwise longer ones
	// compete too, for the sake of what they set up.
	Direct bool
	// Merge lets the step's first turn merge with the last one before it.
	Merge bool
	// Switch lets the step be taken on the inverse of the cube as well.
	Switch bool
	// Shown drops the paths that would be spared this one step by luck, so that the
	// solution has an example of it.
	Shown bool
	// Price, if set, estimates the turns that a path will still need. A path for
	// which it fails is dropped, and the step is never skipped as done.
	Price func(*position.Position) (turns int, ok bool)
}

// Repertoire is the moves that a step may use: [Turns] or a [*Library].
type Repertoire interface {
	// toward does whatever work can be shared by all searches for a goal.
	toward(goal position.Goal) searcher
}

// searcher reports each way of reaching one goal in exactly depth moves of a repertoire.
type searcher interface {
	search(q *subsearch, depth int)
	deepest() int
}

// Method is a list of steps, with the tables that they need. It is safe for
// concurrent use.
type Method struct {
	steps     []Step
	searchers [][]searcher // by step, then goal
}

// NewMethod builds the tables for some steps, which can take a few tenths of a second.
func NewMethod(steps ...Step) *Method {
	m := &Method{steps: steps, searchers: make([][]searcher, len(steps))}
	for i, step := range steps {
		for _, goal := range step.Goals {
			m.searchers[i] = append(m.searchers[i], step.Moves.toward(goal))
		}
	}
	return m
}

// Progress returns the number of steps that a position makes needless, and the
// goal of the last of them.
func (m *Method) Progress(p *position.Position) (steps int, reached position.Goal) {
	for i, step := range slices.Backward(m.steps) {
		for _, goal := range step.Goals {
			if goal.Met(p) && step.Price == nil {
				return i + 1, goal
			}
		}
	}
	return 0, position.Goal{}
}

// Search carries the width best paths through the steps, and returns those that
// finish, the best first. Work that is already done is kept: only the starts that
// are furthest along are followed.
func (m *Method) Search(work *Work, starts []*Path, width int) ([]*Path, error) {
	done, paths := m.furthest(starts)
	return m.run(work, done, paths, width)
}

// Continue takes paths from another method's search through every step of this one.
func (m *Method) Continue(work *Work, paths []*Path, width int) ([]*Path, error) {
	return m.run(work, 0, paths, width)
}

func (m *Method) run(work *Work, first int, paths []*Path, width int) ([]*Path, error) {
	for i := first; i < len(m.steps) && len(paths) > 0; i++ {
		if m.steps[i].Shown {
			paths = m.needing(i, paths)
		}
		next := advance{step: &m.steps[i], searchers: m.searchers[i], work: work, beam: newBeam(width)}
		paths = next.from(paths)
		if err := work.Err(); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

// needing leaves out the paths that have just that step done, unless all have.
func (m *Method) needing(step int, paths []*Path) []*Path {
	kept := slices.DeleteFunc(slices.Clone(paths), func(p *Path) bool {
		done, _ := m.Progress(&p.Position)
		return done == step+1
	})
	if len(kept) == 0 {
		return paths
	}
	return kept
}

func (m *Method) furthest(starts []*Path) (most int, paths []*Path) {
	for _, start := range starts {
		path := *start
		var done int
		if done, path.Goal = m.Progress(&path.Position); done > most {
			most, paths = done, nil
		}
		if done == most {
			paths = append(paths, &path)
		}
	}
	return most, paths
}
