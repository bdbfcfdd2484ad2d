package filter

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/internal/follow/track"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
)

const (
	// jumpCost is that of beginning anew at an entry of the graph. It is more than a
	// dozen unseen turns cost, so a path is broken only where the graph has no way through.
	jumpCost = 90.0
	// stepReach is the most that the motion between two frames may cost.
	stepReach = 26.0
	// Of the paths that are in one state, so many are kept, up to so far behind the best.
	pathsPerNode, nodeReach = 4, 7.0
	alignerWidth            = 400
)

// Moment is one frame on a path.
type Moment struct {
	At       time.Duration
	Colors   track.Colors
	Sighting *Sighting
	// Made lists the moves since the frame before, once the latest TakenBack have been dropped.
	Made      []Event
	TakenBack int
	// Jumped says that no known moves lead here from the frame before.
	Jumped bool
}

// Aligner finds the likeliest path through a graph, by the costs of a [Filter]. It
// keeps the best paths to every state, however far behind, so no hard moment can lose the cube.
type Aligner struct {
	filter       *Filter
	graph        *Graph
	paths, spare []path
	offers       []offer
	// least holds the cheapest offer for each node in this frame, and kept counts its paths.
	least []float64
	kept  []int
}

type path struct {
	Candidate
	vertex
	link *link
}

type link struct {
	before   *link
	at       time.Duration
	sighting *Sighting
	trail    *Trail
	vertex
	jumped bool
}

// offer is a successor of a path. One with no step is a jump.
type offer struct {
	successor
	vertex
	link *link
}

// NewAligner starts from a cube that is likeliest held as in a pose, or from any entry
// if that is nil. The graph must not change while the aligner is in use.
func NewAligner(g *Graph, start *track.Colors, pose rigid.Pose, now time.Duration) *Aligner {
	first := path{vertex: nowhere}
	if start != nil {
		g.Add(start, now, now)
		first.Colors, first.vertex = *start, g.find(start)
	}
	f := New(g.size, first.Colors, pose)
	f.moveTable, f.now, first.Sighting = g.moveTable, now, f.sightings[0]
	if pose.Scale > 0 {
		first.Sighting.At = now
	}
	return &Aligner{filter: f, graph: g, paths: []path{first}, least: make([]float64, len(g.nodes)), kept: make([]int, len(g.nodes))}
}

// Observe extends the paths by a frame.
func (a *Aligner) Observe(now time.Duration, seen []track.Sighting) {
	f := a.filter
	interval := min(max(now-f.now, time.Millisecond), maxInterval)
	f.now, f.candidates[0] = now, a.paths[0].Candidate
	sightings := f.weigh(seen, interval)
	rate := 1 - math.Exp(-min(interval, 2*usualInterval).Seconds()/chargeTime)

	a.offers = a.offers[:0]
	for i := range a.least {
		a.least[i] = math.Inf(1)
	}
	a.offerSteps(sightings, interval, rate)
	leader := &a.paths[0]
	for _, e := range a.graph.entries[now] {
		if i := slices.IndexFunc(sightings, func(s *Sighting) bool { return s.Centre == e.centre && !s.Unseen }); i >= 0 {
			a.offers = append(a.offers, offer{successor{sighting: sightings[i], cost: jumpCost + sightings[i].cost}, e.vertex, leader.link})
		}
	}
	if len(a.offers) == 0 { // it waits, unseen, for an entry
		unseen := sightings[slices.IndexFunc(sightings, func(s *Sighting) bool { return s.Unseen })]
		leader.Sighting, leader.link = unseen, &link{before: leader.link, at: now, sighting: unseen, trail: leader.Trail, vertex: leader.vertex}
		a.paths = a.paths[:1]
	} else {
		a.build(rate, math.Exp(-interval.Seconds()/forgetTime))
	}
	f.sightings = sightings
}

func (a *Aligner) offerSteps(sightings []*Sighting, interval time.Duration, rate float64) {
	f := a.filter
	steps, known := make([][]step, len(f.sightings)*len(sightings)), make([]bool, len(f.sightings)*len(sightings))
	for i := range a.paths {
		parent := &a.paths[i]
		for k := 0; k < len(sightings) && parent.vertex != nowhere; k++ {
			to, pair := sightings[k], parent.Sighting.index*len(sightings)+k
			if !known[pair] {
				steps[pair], known[pair] = f.steps(parent.Sighting, to, f.now, interval, stepReach-(to.cost-sightings[0].cost)/2), true
			}
			for j := range steps[pair] {
				s := &steps[pair][j]
				v := a.graph.after(parent.vertex, &s.action, f.now)
				if v == nowhere {
					continue
				}
				cost, limit := parent.Cost+to.cost+s.cost, a.least[v.node]+nodeReach
				if cost >= limit {
					continue
				}
				if cost += f.turnCost(&parent.Candidate, s) + softMin(rate*parent.owed(to, s, math.Inf(1)), frameCeiling); cost < limit {
					a.offers = append(a.offers, offer{successor{&parent.Candidate, to, s, cost}, v, parent.link})
					a.least[v.node] = min(a.least[v.node], cost)
				}
			}
		}
	}
}

// build makes the cheapest offers the paths.
func (a *Aligner) build(rate, kept float64) {
	a.offers = slices.DeleteFunc(a.offers, func(o offer) bool { return o.cost > a.least[o.node]+nodeReach })
	slices.SortStableFunc(a.offers, func(x, y offer) int { return cmp.Compare(x.cost, y.cost) })
	type outcome struct {
		vertex
		sighting *Sighting
	}
	next, least, built := a.spare[:0], a.offers[0].cost, map[outcome]bool{}
	clear(a.kept)
	for _, o := range a.offers {
		crowded := len(next) >= alignerWidth || o.cost > least+jumpCost+nodeReach
		if crowded && o.step != nil || a.kept[o.node] == pathsPerNode || built[outcome{o.vertex, o.sighting}] {
			continue
		}
		a.kept[o.node]++
		built[outcome{o.vertex, o.sighting}] = true
		p := path{Candidate: Candidate{Colors: a.graph.colorsAt(o.vertex), Sighting: o.sighting, Cost: o.cost - least}, vertex: o.vertex}
		if o.step != nil {
			p.charge(o.successor, rate, kept)
			a.filter.advance(&p.Candidate, o.successor)
		}
		p.link = &link{o.link, a.filter.now, o.sighting, p.Trail, o.vertex, o.step == nil}
		next = append(next, p)
	}
	a.paths, a.spare = next, a.paths
}

// Path returns a moment for each frame, along the path that is likeliest once each has
// paid for how it ends. It is nil if all pay without limit. Frames from before a path
// has any cube are blank.
func (a *Aligner) Path(ending func(*track.Colors) float64) (moments []Moment) {
	var best *link
	least := math.Inf(1)
	for i := range a.paths {
		if p := &a.paths[i]; p.Cost+ending(&p.Colors) < least {
			best, least = p.link, p.Cost+ending(&p.Colors)
		}
	}
	for l := best; l != nil; l = l.before {
		m := Moment{At: l.at, Colors: track.Blank, Sighting: l.sighting, Jumped: l.jumped}
		if l.vertex != nowhere {
			m.Colors = a.graph.colorsAt(l.vertex)
		}
		var earlier *Trail
		if l.before != nil && !l.jumped {
			earlier = l.before.trail
		}
		unmade, made := l.trail.Since(earlier)
		m.Made, m.TakenBack = made, len(unmade)
		moments = append(moments, m)
	}
	slices.Reverse(moments)
	return moments
}
