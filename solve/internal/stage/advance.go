package stage

import (
	"slices"

	"github.com/cubecoach/cubecoach/internal/model/position"
)

// clashRank, in turns, discourages a sequence that begins on the face just turned where
// the two may not merge: R | R' U reads as a mistake.
const clashRank = 3

// widestSpread is how much longer than the best a path may be and still be worth
// looking for, however much room the beam has.
const widestSpread = 4

// nodesPerPath bounds the work of filling a beam. It binds when there are few paths
// to go on from, as on a part-solved cube, and each further way is dearer to find.
const nodesPerPath = 250

// advance takes a beam through one step.
type advance struct {
	step      *Step
	searchers []searcher
	work      *Work
	beam      *beam
	enough    int64 // the count of nodes at which a beam that holds anything will do
}

// subsearch is the search from one path, on one side, for one goal.
type subsearch struct {
	*advance
	parent  *Path
	inverse bool
	start   position.Position
	tail    position.Turns
	choice  int // the index of the goal
	found   bool
}

func (a *advance) from(paths []*Path) []*Path {
	if a.step.Direct {
		for _, path := range paths {
			a.eachSubsearch(path, a.quickest)
		}
	} else {
		a.fillByLength(paths)
	}
	return a.beam.best()
}

// eachSubsearch visits the choices open to a path. If it already meets a goal, it has
// no other.
func (a *advance) eachSubsearch(path *Path, visit func(*subsearch)) {
	if a.work.err != nil {
		return
	}
	q := subsearch{advance: a, parent: path}
	met := func(goal position.Goal) bool { return goal.Placed.Covers(path.Goal.Placed) && goal.Met(&path.Position) }
	if q.choice = slices.IndexFunc(a.step.Goals, met); q.choice >= 0 && a.step.Price == nil {
		q.inverse, q.start = path.Inverse, path.Position
		q.report(nil, nil)
		return
	}
	for _, q.inverse = range []bool{false, true} {
		if q.inverse != path.Inverse && !a.step.Switch {
			continue
		}
		q.start, q.tail = path.side(q.inverse), path.tail(q.inverse)
		for choice, goal := range a.step.Goals {
			if q.choice, q.found = choice, false; goal.Placed.Covers(path.Goal.Placed) && a.work.spend() {
				visit(&q)
			}
		}
	}
}

func (a *advance) quickest(q *subsearch) {
	searcher := a.searchers[q.choice]
	for depth := 0; depth <= searcher.deepest() && !q.found; depth++ {
		searcher.search(q, depth)
	}
}

// fillByLength finds extensions in order of total length until the beam is full.
// The short paths of a wide beam thus spare the long ones a deep search.
func (a *advance) fillByLength(paths []*Path) {
	a.enough = a.work.Nodes + nodesPerPath*int64(a.beam.width)
	last := paths[0].Length + a.searchers[0].deepest()
	for total := paths[0].Length; total <= last && !a.satisfied(); total++ {
		// Going from the longest path gives many parents a child, should the beam fill.
		for _, path := range slices.Backward(paths) {
			if path.Length <= total && !a.satisfied() {
				a.eachSubsearch(path, func(q *subsearch) { a.searchers[q.choice].search(q, total-path.Length) })
			}
		}
		if len(a.beam.paths) > 0 {
			last = min(last, total+widestSpread)
		}
	}
}

func (a *advance) satisfied() bool {
	return a.beam.full() || a.work.Nodes > a.enough && len(a.beam.paths) > 0
}

// wanted reports whether the searcher should go on.
func (q *subsearch) wanted() bool { return q.work.spend() && (q.step.Direct || !q.satisfied()) }

// report offers the beam one way to the goal. It keeps neither slice.
func (q *subsearch) report(turns position.Turns, actions []*Action) {
	q.found = true
	next := Path{
		Parent: q.parent, Stage: q.step.Stage, Goal: q.step.Goals[q.choice], Frame: q.parent.Frame,
		Inverse: q.inverse, Position: q.start, Length: q.parent.Length + q.added(turns),
	}
	next.rank = q.parent.rank + next.Length - q.parent.Length
	if !q.step.Merge && len(turns) > 0 && q.tail.Twin(turns[0]) >= 0 {
		next.rank += clashRank
	}
	for _, action := range actions {
		next.Position = next.Position.Then(&action.Effect)
	}
	if len(actions) == 0 {
		next.Position = next.Position.After(turns...)
	}
	if q.step.Price != nil {
		price, ok := q.step.Price(&next.Position)
		if next.rank += price; !ok {
			return
		}
	}
	if q.beam.admits(next.rank) {
		kept := next
		kept.Turns = slices.Clone(turns)
		q.beam.offer(&kept)
	}
}

// added returns how much longer some turns make the path.
func (q *subsearch) added(turns position.Turns) int {
	if !q.step.Merge {
		return len(turns)
	}
	var buffer [96]position.Turn
	return len(append(position.Turns(buffer[:0]), q.tail...).Join(turns...)) - len(q.tail)
}
