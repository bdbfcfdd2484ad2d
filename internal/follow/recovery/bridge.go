package recovery

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/follow/track"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// way is some turns and then some rotations, and what they cost together with the map's objections.
type way struct {
	moves cube.Moves
	cost  float64
}

// bridge searches for the few turns that lead from a known cube to a map of another.
type bridge struct {
	size        int
	turns       cube.Moves
	turnSources [][]uint8
	gripSources [grip.Count][]uint8
	// turnCost is the cost of each turn of a way.
	turnCost float64
}

func newBridge(size int) *bridge {
	s := &bridge{size: size}
	s.turns, s.turnSources = filter.OuterTurns(size)
	for i, g := range grip.All {
		s.gripSources[i] = g.Sources(size)
	}
	return s
}

// check is one position of a map, in the frame of the cube that is turned.
type check struct {
	from  uint8
	costs *[6]float32
}

// ways visits every way of up to depth turns from a cube to a map that costs less
// than a limit. Each visit returns the limit from then on.
func (s *bridge) ways(from *track.Colors, to *costs, depth int, limit float64, visit func(way) float64) {
	grips := s.checks(from, to, limit)
	moves := make(cube.Moves, 0, depth)
	var explore func(colors *track.Colors)
	explore = func(colors *track.Colors) {
		spent := s.turnCost * float64(len(moves))
		for g, checks := range grips {
			if cost := objections(colors, checks, float32(limit-spent)); checks != nil && spent+cost < limit {
				limit = visit(way{slices.Concat(moves, grip.Routes[g]), spent + cost})
			}
		}
		if len(moves) == depth || spent+s.turnCost >= limit {
			return
		}
		var next track.Colors
		for i, m := range s.turns {
			if len(moves) == 0 || follows(moves[len(moves)-1], m) {
				for at, source := range s.turnSources[i] {
					next[at] = colors[source]
				}
				moves = append(moves, m)
				explore(&next)
				moves = moves[:len(moves)-1]
			}
		}
	}
	explore(from)
}

// checks lists what to compare for each grip, or nil for one that fixed centres rule out.
func (s *bridge) checks(from *track.Colors, to *costs, limit float64) (grips [grip.Count][]check) {
	const centreTolerance = 0.5 // of the limit
	for g, sources := range s.gripSources {
		centres := float32(0)
		for at, source := range sources {
			if slices.Max(to[at][:]) > 0 {
				grips[g] = append(grips[g], check{source, &to[at]})
			}
			if s.size == 3 && at%9 == 4 {
				centres += to[at][from[source]]
			}
		}
		if float64(centres) > min(3, centreTolerance*limit) {
			grips[g] = nil
		}
	}
	return grips
}

func objections(colors *track.Colors, checks []check, limit float32) float64 {
	total := float32(0)
	for _, c := range checks {
		if total += c.costs[colors[c.from]]; total > limit {
			break
		}
	}
	return float64(total)
}

// follows fixes one order for turns about one axis, which commute.
func follows(last, next cube.Move) bool {
	return last.Face%3 != next.Face%3 || last.Face < next.Face || last.Face == next.Face && last.Last < next.Last
}
