package stage

import (
	"math/bits"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
)

// Turns is the repertoire of single face turns.
type Turns struct {
	// Faces lists the faces that may turn; nil means all.
	Faces []cube.Face
	// Groups are sets of at most four cubies whose tables guide the search. They
	// affect only its speed: any cubie of a goal that they miss is given a group.
	Groups []position.Set
}

const (
	maxTables   = 8
	longestStep = 20
)

// followers holds the turns worth trying after each turn.
var followers = func() (sets [position.TurnCount]turnSet) {
	for previous := range sets {
		sets[previous] = turnsThat(func(t position.Turn) bool { return t.Follows(position.Turn(previous)) })
	}
	return sets
}()

func turnsThat(keep func(position.Turn) bool) (set turnSet) {
	for t := range position.Turn(position.TurnCount) {
		if keep(t) {
			set |= 1 << t
		}
	}
	return set
}

func (r Turns) toward(goal position.Goal) searcher {
	s := &turnSearcher{goal: goal}
	s.allowed = turnsThat(func(t position.Turn) bool { return r.Faces == nil || slices.Contains(r.Faces, t.Face()) })
	for _, group := range r.groupsFor(goal.Pieces()) {
		s.tables = append(s.tables, tableFor(goal.Within(group)))
	}
	return s
}

// groupsFor covers the pieces with the groups that lie among them, and the rest in fours.
func (r Turns) groupsFor(pieces position.Set) (groups []position.Set) {
	left := pieces
	for _, group := range r.Groups {
		if pieces.Covers(group) {
			groups, left = append(groups, group), left&^group
		}
	}
	for chunk := range slices.Chunk(slices.Collect(left.Each), groupSize) {
		var group position.Set
		for _, piece := range chunk {
			group |= 1 << piece
		}
		groups = append(groups, group)
	}
	return groups
}

type turnSearcher struct {
	goal    position.Goal
	allowed turnSet
	tables  []*table
}

func (*turnSearcher) deepest() int { return longestStep }

// search takes depth to be the turns added to the path: one that merges is free.
func (s *turnSearcher) search(q *subsearch, depth int) {
	var fresh, merging = s.allowed, turnSet(0)
	for _, last := range q.tail[max(0, len(q.tail)-2):] {
		if face := turnSet(7) << (3 * last.Face()); q.tail.Twin(last) >= 0 {
			fresh, merging = fresh&^face, merging|face&^(1<<last.Inverse())
		}
	}
	d := descent{turnSearcher: s, subsearch: q}
	for i, t := range s.tables {
		d.states[0][i] = t.stateOf(&q.start)
	}
	if d.depth = depth; depth > 0 {
		d.visit(0, fresh)
	}
	if d.depth = depth + 1; q.step.Merge && merging != 0 {
		d.visit(0, merging&s.allowed)
	}
}

// descent is a depth-first search for sequences of exactly one length.
type descent struct {
	*turnSearcher
	subsearch *subsearch
	depth     int
	turns     [longestStep + 1]position.Turn
	states    [longestStep + 2][maxTables]groupState
}

// visit goes on from the node that made turns lead to, by some of the choices.
func (d *descent) visit(made int, choices turnSet) {
	left, states := d.depth-made, &d.states[made]
	var distances entry
	for i, t := range d.tables {
		e := t.entries[states[i].index()]
		choices, distances = choices&e.within(left), distances|e
	}
	if distances.distance() == 0 {
		return // turns after the goal belong to the next step
	}
	for ; choices != 0 && d.subsearch.wanted(); choices &= choices - 1 {
		turn := bits.TrailingZeros32(uint32(choices))
		d.turns[made] = position.Turn(turn)
		if left == 1 {
			d.finish()
			continue
		}
		for i, t := range d.tables {
			d.states[made+1][i] = t.after(states[i], turn)
		}
		d.visit(made+1, followers[turn]&d.allowed)
	}
}

// finish reports the sequence, unless it ends on opposite faces and needs only the second.
func (d *descent) finish() {
	turns := position.Turns(d.turns[:d.depth])
	if n := len(turns); n >= 2 && turns[n-1].Parallel(turns[n-2]) {
		if without := d.subsearch.start.After(turns[:n-2]...).After(turns[n-1]); d.goal.Met(&without) {
			return
		}
	}
	d.subsearch.report(turns, nil)
}
