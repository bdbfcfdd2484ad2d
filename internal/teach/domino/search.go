package domino

import (
	"slices"

	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/insertion"
)

// search looks for one step on one axis, after some others.
type search struct {
	*table
	// frame is the grip in which the axis is the table's.
	frame  grip.Grip
	step   Step
	before Line
}

// each yields the steps that make exactly total turns in all, until yield returns false.
func (s search) each(r Request, total int, yield func(Step) bool) {
	made := s.before.Turns(r.After)
	cube := position.Solved.After(made.Inverse.Inverse()...).Then(&r.Scramble).After(made.Normal...).Held(s.frame)
	sides := [2]position.Position{cube, cube.Inverse()}
	tails := [2]position.Turns{made.Normal.Unheld(s.frame.Inverse()), made.Inverse.Unheld(s.frame.Inverse())}
	var own [2]position.Turns
	more := true
	report := func() {
		s.step.Switched = insertion.Switched{Normal: own[0].Unheld(s.frame), Inverse: own[1].Unheld(s.frame)}
		s.step.Total = total
		more = yield(s.step)
	}
	added := total - length(made)
	if s.distance(s.stateOf(&cube)) == 0 {
		if added == 0 {
			report()
		}
		return
	}
	finish := func(side int, from position.Position, turns int) {
		s.walk(s.stateOf(&from), tails[side], turns, true, func(found position.Turns) bool {
			own[side] = found
			report()
			return more
		})
	}
	for side := 0; side < min(2, 1+int(r.Switching)) && more; side++ {
		own[1-side] = nil
		finish(side, sides[side], added)
	}
	// The order of the two parts makes no difference, so the shorter is tried in every way.
	for short := 1; r.Switching == Within && 2*short <= added; short++ {
		for side := 0; side < 2 && more && (side == 0 || 2*short < added); side++ {
			s.walk(s.stateOf(&sides[side]), tails[side], short, false, func(opening position.Turns) bool {
				own[side] = opening
				finish(1-side, sides[side].After(opening...).Inverse(), added-short)
				return more
			})
		}
	}
}

// walk visits the sequences that add some turns to a tail and have a telling last turn: those
// that reach the goal just then, or, without toGoal, those that never do.
func (t *table) walk(from state, tail position.Turns, turns int, toGoal bool, visit func(position.Turns) bool) {
	var descend func(s state, made position.Turns, left int) bool
	descend = func(s state, made position.Turns, left int) bool {
		distance := t.distance(s)
		switch {
		case left == 0:
			return (distance == 0) != toGoal || !t.endsWell(made) || visit(made)
		case distance == 0 || toGoal && distance > left:
			return true
		}
		for turn := range position.Turn(position.TurnCount) {
			if t.turns>>turn&1 == 0 || len(made) > 0 && !turn.Follows(made[len(made)-1]) {
				continue
			}
			cost := 1
			if len(made) < 2 { // a first turn or two may merge with the tail
				before := slices.Clone(tail[max(0, len(tail)-2):]).Join(made...)
				count := len(before)
				cost = len(before.Join(turn)) - count
			}
			if cost >= 0 && !descend(t.after(s, int(turn)), append(made, turn), left-cost) {
				return false
			}
		}
		return true
	}
	if turns > 0 {
		descend(from, nil, turns)
	}
}

// endsWell reports whether the last turn, and one of the opposite face before it, are both endings.
func (t *table) endsWell(turns position.Turns) bool {
	last := len(turns) - 1
	return t.endings>>turns[last]&1 != 0 && (last == 0 || !turns[last].Parallel(turns[last-1]) || t.endings>>turns[last-1]&1 != 0)
}
