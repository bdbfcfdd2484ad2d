package track

import (
	"cmp"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
)

const (
	// maxTwistSeeds is how many layers are tried as starting to turn.
	maxTwistSeeds = 9
	// maxSightings is how many rough placements are refined and read.
	maxSightings = 10
	// rotationSeed is the angle, in radians, by which a sudden rotation is looked for.
	rotationSeed = 0.45
)

// proposal is a placement that has been fitted roughly to a cube's colours.
type proposal struct {
	Placement
	colors *Colors
	score  float64
}

// proposals gathers the placements worth weighing in one frame.
type proposals struct {
	*Fitter
	all []proposal
}

func (s *proposals) try(seed Placement, colors *Colors) proposal {
	p := proposal{colors: colors}
	p.Placement, p.score = s.Approach(seed, colors)
	s.all = append(s.all, p)
	return p
}

// follow looks for a candidate's cube where it was, with its layer going on either way.
func (s *proposals) follow(e Hypothesis) (first, best proposal) {
	from, colors := e.Placement, e.Colors
	first = s.try(from, colors)
	best = first
	if math.Abs(from.Quarters) > InLine/2 {
		onward := math.Copysign(0.35, from.Quarters)
		for _, quarters := range []float64{0, from.Quarters + onward, math.Copysign(1, onward)} {
			seed := from
			seed.Quarters = quarters
			if p := s.try(seed, colors); p.score > best.score {
				best = p
			}
		}
	}
	return first, best
}

// twist tries the layers that fit best as starting to turn.
func (s *proposals) twist(colors *Colors, count int, poses ...rigid.Pose) {
	var seeds []proposal
	for _, layer := range rigid.Layers(s.size) {
		for _, way := range []float64{-1, 1} {
			best := proposal{score: math.Inf(-1)}
			for _, quarters := range []float64{0.3, 0.6, 0.95} {
				for _, from := range poses {
					seed := Placement{Pose: from, Twist: rigid.Twist{Layer: layer, Quarters: way * quarters}}
					if score := s.Glance(seed, colors); score > best.score {
						best = proposal{Placement: seed, score: score}
					}
				}
			}
			seeds = append(seeds, best)
			if layer.First > 1 || 2*int(layer.Last) == s.size {
				continue
			}
			// In a wide turn it is the rest of the cube that goes round.
			best.score = math.Inf(-1)
			for _, quarters := range []float64{0.3, 0.6, 0.95} {
				twist := rigid.Twist{Layer: layer, Quarters: way * quarters}
				seed := Placement{Pose: poses[0].Twisted(rigid.Twist{Layer: layer, Quarters: -twist.Quarters}), Twist: twist}
				if score := s.Glance(seed, colors); score > best.score {
					best = proposal{Placement: seed, score: score}
				}
			}
			seeds = append(seeds, best)
		}
	}
	sortProposals(seeds)
	for _, seed := range seeds[:count] {
		s.try(seed.Placement, colors)
	}
}

// rotate tries a sudden rotation of the cube about each of its axes.
func (s *proposals) rotate(from Hypothesis) {
	for _, axis := range []space.Vector{from.X, from.Y, from.Z} {
		for _, angle := range []float64{-rotationSeed, rotationSeed} {
			seed := from.Placement
			seed.Pose = from.Rotated(axis.Times(angle))
			s.try(seed, from.Colors)
		}
	}
}

// shift tries the cube one sticker away in each direction.
func (s *proposals) shift(from Hypothesis) {
	for _, by := range []space.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		seed := from.Placement
		seed.Centre = from.Centre.Plus(0.7*from.Scale, by)
		s.try(seed, from.Colors)
	}
}

func sortProposals(proposals []proposal) {
	slices.SortStableFunc(proposals, func(a, b proposal) int { return cmp.Compare(b.score, a.score) })
}

// conclude refines the best proposals that differ, for a cube expected to keep a scale.
func (s *proposals) conclude(scale float64) (found []Placement) {
	sortProposals(s.all)
	var rough []Placement
	for _, p := range s.all {
		if len(rough) == maxSightings {
			break
		}
		if !slices.ContainsFunc(rough, p.Near) {
			refined, _ := s.Refine(p.Placement, p.colors, scale)
			rough, found = append(rough, p.Placement), append(found, refined)
		}
	}
	s.all = s.all[:0]
	return found
}

// blind fits a cube of unknown colours.
func (s *proposals) blind(seed Placement, scale float64) Placement {
	p, _ := s.Refine(seed, &Blank, scale)
	p, _ = s.Refine(p, &Blank, scale)
	return p
}
