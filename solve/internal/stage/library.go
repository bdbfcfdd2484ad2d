package stage

import (
	"github.com/cubecoach/cubecoach/internal/model/position"
)

// Library is a repertoire of many actions, of which one is used, with a turn of the
// top before and after if need be. It finds them by the places from which they solve
// some key pieces.
type Library struct {
	key     position.Set
	actions map[position.Position][]*Action
}

// NewLibrary returns an empty library for goals that solve the key pieces. As a
// repertoire, its key must hold either all the top corners or none, and likewise edges.
func NewLibrary(key position.Set) *Library {
	return &Library{key: key, actions: map[position.Position][]*Action{}}
}

// Add files an action. It must not be called once the library is in use.
func (l *Library) Add(action *Action) {
	solves := action.Effect.Inverse()
	key := l.keyOf(&solves)
	l.actions[key] = append(l.actions[key], action)
}

// Solving returns the actions that solve the key pieces of a position.
func (l *Library) Solving(p *position.Position) []*Action { return l.actions[l.keyOf(p)] }

func (l *Library) keyOf(p *position.Position) (key position.Position) {
	for piece := range l.key.Each {
		key[piece] = p[piece]
	}
	return key
}

func (l *Library) toward(goal position.Goal) searcher { return librarySearcher{l, goal} }

type librarySearcher struct {
	*Library
	goal position.Goal
}

func (librarySearcher) deepest() int { return 0 }

// TopTurns holds doing nothing, and the three turns of U.
var TopTurns = [4]*Action{NewAction(nil), NewAction(position.Turns{0}), NewAction(position.Turns{1}), NewAction(position.Turns{2})}

func (s librarySearcher) search(q *subsearch, _ int) {
	turns, chain := make(position.Turns, 0, 2*longestStep), make([]*Action, 3)
	for _, before := range TopTurns {
		ready := q.start.Then(&before.Effect)
		for _, after := range TopTurns {
			// What comes last can be done first instead, when the product is to be nothing.
			wanted := after.Effect.Then(&ready)
			for _, action := range s.Solving(&wanted) {
				if end := ready.Then(&action.Effect); q.wanted() && s.goal.MetAfter(&end, &after.Effect) {
					chain[0], chain[1], chain[2] = before, action, after
					q.report(append(turns, before.Turns...).Join(action.Turns...).Join(after.Turns...), chain)
				}
			}
		}
	}
}
