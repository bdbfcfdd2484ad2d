package stage

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/position"
)

// Action is a sequence that a search treats as one move.
type Action struct {
	// Turns and Effect are in the frame of the path.
	Turns  position.Turns
	Effect position.Position
	// Held says that a person does the action after Rotation quarter turns of y.
	Held     bool
	Rotation int8
	// Notation is how that person reads it, and Purpose what it is for.
	Notation, Purpose string
}

// NewAction returns the action that makes some turns, in whatever grip.
func NewAction(turns position.Turns) *Action {
	return &Action{Turns: turns, Effect: position.Solved.After(turns...)}
}

// HeldAction returns the action of making some turns after quarter turns of y.
func HeldAction(rotation int, turns position.Turns) *Action {
	action := NewAction(turns.Unheld(grip.Home.After(cube.Rotation(cube.U, rotation))))
	action.Held, action.Rotation = true, int8(rotation)
	return action
}

// Algorithms is a repertoire of a few actions, of which up to three may be chained.
// Each must keep what the path has achieved.
type Algorithms []*Action

func (r Algorithms) toward(goal position.Goal) searcher { return algorithmSearcher{r, goal} }

type algorithmSearcher struct {
	actions Algorithms
	goal    position.Goal
}

func (algorithmSearcher) deepest() int { return 3 }

func (s algorithmSearcher) search(q *subsearch, depth int) {
	if depth > 0 {
		s.chain(q, &q.start, make([]*Action, 0, depth))
	}
}

// chain fills the spare capacity of done with actions.
func (s algorithmSearcher) chain(q *subsearch, from *position.Position, done []*Action) {
	last := len(done)+1 == cap(done)
	for _, action := range s.actions {
		switch {
		case !q.wanted():
			return
		case last && s.goal.MetAfter(from, &action.Effect):
			chained := append(done, action) //nolint:gocritic // fills the capacity of done on purpose
			var turns position.Turns
			for _, link := range chained {
				turns = turns.Join(link.Turns...)
			}
			q.report(turns, chained)
		case !last && q.parent.Goal.MetAfter(from, &action.Effect):
			next := from.Then(&action.Effect)
			s.chain(q, &next, append(done, action))
		}
	}
}
