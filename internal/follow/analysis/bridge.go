package analysis

import (
	"cmp"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/follow/track"
)

const (
	// bridgeStays is how many states on each side of a break a bridge may begin or end at.
	bridgeStays = 14
	// sphereStates bounds the search from each side. On a 3x3 it reaches three
	// turns, and one more turn joins the sides: a longer way could not be told from any other solution.
	sphereStates = 60_000
	sphereDepth  = 3
	maxBridges   = 24
)

// sphere holds the cubes within a few turns of some stays.
type sphere struct {
	points []point
	index  map[track.Colors]int32
}

type point struct {
	colors track.Colors
	// It is one turn from its parent, and depth turns from its stay.
	parent            int32
	turn, depth, stay uint8
}

// searcher turns cubes, and keeps them in their canonical grip.
type searcher struct {
	graph   *filter.Graph
	size    int
	turns   cube.Moves
	sources [][]uint8
}

func newSearcher(graph *filter.Graph, size int) *searcher {
	s := &searcher{graph: graph, size: size}
	s.turns, s.sources = filter.OuterTurns(size)
	return s
}

func (s *searcher) turned(colors *track.Colors, turn int) track.Colors {
	next := colors.From(s.sources[turn])
	if s.size != 3 { // face turns leave a 3x3's centres in place
		next, _ = s.graph.Canonical(&next)
	}
	return next
}

func (s *searcher) sphere(stays []stay) *sphere {
	b := &sphere{index: map[track.Colors]int32{}}
	add := func(p point) {
		if _, known := b.index[p.colors]; !known {
			b.index[p.colors], b.points = int32(len(b.points)), append(b.points, p)
		}
	}
	for i := range stays {
		colors, _ := s.graph.Canonical(&stays[i].colors)
		add(point{colors: colors, parent: -1, stay: uint8(i)})
	}
	for i := 0; i < len(b.points) && b.points[i].depth < sphereDepth && len(b.points) < sphereStates; i++ {
		for turn := range s.turns {
			from := &b.points[i]
			add(point{s.turned(&from.colors, turn), int32(i), uint8(turn), from.depth + 1, from.stay})
		}
	}
	return b
}

// bridge adds to a graph the shortest ways from some stays to some later ones, and reports whether there are any.
func bridge(graph *filter.Graph, size int, earlier, later []stay) bool {
	earlier, later = earlier[max(0, len(earlier)-bridgeStays):], later[:min(len(later), bridgeStays)]
	s := newSearcher(graph, size)
	left, right := s.sphere(earlier), s.sphere(later)
	// A way leads from a point on the left, by a turn, to one on the right.
	type way struct {
		left, right int32
		turn        int
		length      float64
	}
	var ways []way
	for i := range left.points {
		p := &left.points[i]
		for turn := range s.turns {
			if k, met := right.index[s.turned(&p.colors, turn)]; met {
				q := &right.points[k]
				// A way may be longer by some of the turns that it replaces.
				const credit = 0.5
				replaced := len(earlier) - int(p.stay) + int(q.stay)
				ways = append(ways, way{int32(i), k, turn, float64(p.depth+q.depth) - credit*float64(min(replaced, int(p.depth+q.depth)))})
			}
		}
		if len(ways) > 50*maxBridges { // the sides are close, and the shortest ways come first
			break
		}
	}
	slices.SortStableFunc(ways, func(a, b way) int { return cmp.Compare(a.length, b.length) })
	known, added := map[track.Colors]bool{}, 0
	for _, w := range ways {
		states := s.through(&left.points[w.left].colors, w.turn)
		states = append(s.toStay(states, left, w.left), s.toStay(nil, right, w.right)...)
		if !slices.ContainsFunc(states, func(c track.Colors) bool { return !known[c] }) {
			continue
		}
		for _, colors := range states {
			known[colors] = true
			graph.Add(&colors, earlier[left.points[w.left].stay].from, later[right.points[w.right].stay].to)
		}
		if added++; added == maxBridges {
			break
		}
	}
	return added > 0
}

// toStay appends the states from a point back to its stay.
func (s *searcher) toStay(states []track.Colors, b *sphere, i int32) []track.Colors {
	for ; i >= 0; i = b.points[i].parent {
		p := &b.points[i]
		if states = append(states, p.colors); p.parent >= 0 {
			states = append(states, s.through(&b.points[p.parent].colors, int(p.turn))...)
		}
	}
	return states
}

// through returns the states that a half turn may pass through, either way round.
func (s *searcher) through(colors *track.Colors, turn int) []track.Colors {
	if s.turns[turn].Quarters != 2 {
		return nil
	}
	return []track.Colors{s.turned(colors, turn-1), s.turned(colors, turn+1)}
}
