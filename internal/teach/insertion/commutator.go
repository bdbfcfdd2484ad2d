package insertion

import (
	"fmt"
	"slices"
	"sync"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
)

// Algorithm is a sequence that moves three or four pieces. Where A is set, it is the commutator [Setup: [A, B]].
type Algorithm struct {
	Setup position.Turns
	A, B  cube.Moves
	// Turns is the sequence written out in face turns.
	Turns position.Turns

	effect position.Position
}

// String writes a commutator in bracket notation, and any other by what it does, such as "2c2e".
func (c *Algorithm) String() string {
	if c.A == nil {
		return Shorthand(c.effect)
	}
	if len(c.Setup) == 0 {
		return fmt.Sprintf("[%v, %v]", c.A, c.B)
	}
	return fmt.Sprintf("[%v: [%v, %v]]", c.Setup, c.A, c.B)
}

const (
	// A commutator one turn longer than the best may cancel two more.
	spareTurns   = 1
	longestSetup = 3
)

// catalogue holds the shortest commutators for each cycle of three corners or three edges.
type catalogue struct {
	cycles   []position.Position // in a fixed order, so that searches repeat
	byEffect map[position.Position][]*Algorithm
}

var commutators = sync.OnceValue(func() *catalogue {
	c := &catalogue{byEffect: map[position.Position][]*Algorithm{}}
	latest := c.addPure()
	for range longestSetup {
		latest = c.addSetups(latest)
	}
	for effect, list := range c.byEffect {
		c.byEffect[effect] = slices.DeleteFunc(list, func(m *Algorithm) bool { return tooLong(m.Turns, list[0]) })
	}
	return c
})

// Prepare builds the list of commutators, so that a search can be timed without it.
func Prepare() { commutators() }

func tooLong(turns position.Turns, best *Algorithm) bool {
	return len(turns) > len(best.Turns)+spareTurns
}

// add files a copy of a commutator, shortest first, unless it is too long or known.
func (c *catalogue) add(m Algorithm) *Algorithm {
	list := c.byEffect[m.effect]
	if len(list) == 0 {
		c.cycles = append(c.cycles, m.effect)
	} else if tooLong(m.Turns, list[0]) || slices.ContainsFunc(list, func(o *Algorithm) bool { return slices.Equal(o.Turns, m.Turns) }) {
		return nil
	}
	kept := m
	kept.Setup, kept.Turns = slices.Clone(m.Setup), slices.Clone(m.Turns)
	at, _ := slices.BinarySearchFunc(list, len(m.Turns)+1, func(o *Algorithm, n int) int { return len(o.Turns) - n })
	c.byEffect[m.effect] = slices.Insert(list, at, &kept)
	return &kept
}

// addPure tries each face or slice turn against each single turn and each X Y X'.
func (c *catalogue) addPure() (added []*Algorithm) {
	var faces, middles, parts []cube.Moves
	for turn := range position.Turn(position.TurnCount) {
		m := turn.Move()
		faces = append(faces, cube.Moves{m})
		if m.Face >= cube.D {
			middles = append(middles, cube.Moves{{Face: m.Face, First: 2, Last: -2, Quarters: m.Quarters}})
		}
	}
	for _, x := range faces {
		parts = append(parts, x)
		for _, y := range faces {
			if x[0].Face%3 != y[0].Face%3 {
				parts = append(parts, slices.Concat(x, y, x.Inverse()))
			}
		}
	}
	for _, a := range parts {
		for _, b := range slices.Concat(faces, middles) {
			turns := position.Turns{}.Join(position.TurnsOf(slices.Concat(a, b, a.Inverse(), b.Inverse()))...)
			if effect := position.Solved.After(turns...); isThreeCycle(&effect) {
				added = append(added,
					c.add(Algorithm{A: a, B: b, Turns: turns, effect: effect}),
					c.add(Algorithm{A: b, B: a, Turns: turns.Inverse(), effect: effect.Inverse()}))
			}
		}
	}
	return added
}

// addSetups puts one more turn around each of some commutators.
func (c *catalogue) addSetups(latest []*Algorithm) (added []*Algorithm) {
	var next Algorithm
	for _, m := range latest {
		if m == nil || len(m.Turns) > len(c.byEffect[m.effect][0].Turns) {
			continue
		}
		for turn := range position.Turn(position.TurnCount) {
			next.A, next.B, next.effect = m.A, m.B, conjugate(turn, &m.effect)
			next.Setup = append(next.Setup[:0], turn).Join(m.Setup...)
			next.Turns = append(next.Turns[:0], turn).Join(m.Turns...).Join(turn.Inverse())
			if kept := c.add(next); kept != nil {
				added = append(added, kept)
			}
		}
	}
	return added
}

// conjugate returns the effect of a turn, then effect, then the turn undone.
func conjugate(turn position.Turn, effect *position.Position) position.Position {
	return position.OfTurn[turn].Then(effect).Then(&position.OfTurn[turn.Inverse()])
}

// isThreeCycle reports whether exactly three pieces are wrong, all by being elsewhere.
func isThreeCycle(p *position.Position) bool {
	wrong := p.Unsolved()
	return wrong.Count() == 3 && position.Goal{Placed: wrong}.Missing(p) == wrong
}
