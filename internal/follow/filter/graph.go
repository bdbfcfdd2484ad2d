package filter

import (
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow/track"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
)

// Graph holds the states that a cube may have passed through in a recorded video,
// whatever its grip, and when. States that are one turn apart are joined.
type Graph struct {
	*moveTable
	nodes []node
	index map[track.Colors]int32
	// entries holds, by the time of a frame, the cubes that were seen well in it.
	entries map[time.Duration][]entry
	// landmarks are positions whose colours tell every grip of a cube from the others.
	landmarks []int
	// unheld renames each turn of each grip by the cube's own faces.
	unheld [grip.Count][]turn
}

type node struct {
	colors   track.Colors
	from, to time.Duration
	// next holds where each turn leads, as of when the graph had so many nodes.
	next []vertex
	asOf int
}

// vertex is a node in a grip.
type vertex struct {
	node int32
	grip uint8
}

var nowhere = vertex{node: -1}

type entry struct {
	vertex
	centre space.Point
}

// regrips holds the grip after each rotation of each grip.
var regrips = func() (table [grip.Count][grip.Count]uint8) {
	for i, g := range grip.All {
		for k, rotation := range grip.All {
			table[i][k] = uint8(g.Then(rotation).Index())
		}
	}
	return table
}()

// NewGraph returns an empty graph for a size of cube.
func NewGraph(size int) *Graph {
	layout := geometry.Of(size)
	g := &Graph{moveTable: movesOf(size), index: map[track.Colors]int32{}, entries: map[time.Duration][]entry{}, landmarks: layout.Corners[0][:]}
	if size == 3 {
		g.landmarks = layout.Centres[:2]
	}
	for i, held := range grip.All {
		for _, move := range g.turns {
			layer, quarters := g.layerOf(rigid.Twist{Layer: held.Unheld(move), Quarters: 1})
			g.unheld[i] = append(g.unheld[i], turn(2*layer+btoi(quarters < 0)))
		}
	}
	return g
}

// Canonical returns a cube in the one grip that stands for all, and the grip that leads back.
// A 3x3 has its centres in fixed places.
func (g *Graph) Canonical(colors *track.Colors) (track.Colors, grip.Grip) {
	best, least := grip.Home, int(^uint(0)>>1)
	for _, held := range grip.All {
		sources, key := held.Sources(g.size), 0
		for _, at := range g.landmarks {
			key = key<<3 | int(colors[sources[at]])
		}
		if key < least {
			best, least = held, key
		}
	}
	return colors.From(best.Sources(g.size)), best.Inverse()
}

func (g *Graph) find(colors *track.Colors) vertex {
	canonical, held := g.Canonical(colors)
	if id, known := g.index[canonical]; known {
		return vertex{id, uint8(held.Index())}
	}
	return nowhere
}

// Add says that the cube may have been in a state between two times.
func (g *Graph) Add(colors *track.Colors, from, to time.Duration) {
	canonical, _ := g.Canonical(colors)
	id, known := g.index[canonical]
	if !known {
		id = int32(len(g.nodes))
		g.index[canonical], g.nodes = id, append(g.nodes, node{colors: canonical, from: from, to: to})
	}
	n := &g.nodes[id]
	n.from, n.to = min(n.from, from, to), max(n.to, from, to)
}

// AddEntry says that a frame shows a cube so well that a path which has gone astray may begin anew there.
func (g *Graph) AddEntry(colors *track.Colors, s *Sighting, at time.Duration) {
	g.Add(colors, at, at)
	g.entries[at] = append(g.entries[at], entry{g.find(colors), s.Centre})
}

// Rotations returns those that bring the landmarks of one cube to where another has them.
func (g *Graph) Rotations(from, to *track.Colors) cube.Moves {
	_, before := g.Canonical(from)
	_, after := g.Canonical(to)
	return before.To(after)
}

// after returns where an action leads at a time, or nowhere.
func (g *Graph) after(v vertex, a *action, now time.Duration) vertex {
	// A pass dates a turn that it did not see by when it noticed.
	const slack = 700 * time.Millisecond
	for _, t := range a.turns {
		if t == noTurn {
			break
		}
		next := g.neighbours(v.node)[g.unheld[v.grip][t]]
		if next == nowhere {
			return nowhere
		}
		v = vertex{next.node, regrips[next.grip][v.grip]}
	}
	if n := &g.nodes[v.node]; now < n.from-slack || now > n.to+slack {
		return nowhere
	}
	return vertex{v.node, regrips[v.grip][a.grip]}
}

func (g *Graph) neighbours(id int32) []vertex {
	n := &g.nodes[id]
	if n.asOf != len(g.nodes) {
		n.next, n.asOf = n.next[:0], len(g.nodes)
		for t := range g.turns {
			n.next = append(n.next, g.find(new(n.colors.From(g.permutation(action{turns: [2]turn{turn(t), noTurn}}).sources))))
		}
	}
	return n.next
}

func (g *Graph) colorsAt(v vertex) track.Colors {
	return g.nodes[v.node].colors.From(grip.All[v.grip].Sources(g.size))
}
