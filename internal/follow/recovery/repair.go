package recovery

import (
	"cmp"
	"slices"

	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/follow/track"
)

const (
	// bridgeTurnCost is that of each turn that nobody saw.
	bridgeTurnCost = 3.5
	// lookBack is how many moves before the doubt arose the mistake may lie.
	lookBack   = 12
	maxRepairs = 30
)

// repairs returns cubes that fit the map. Each is the anchor
// with a few turns put in somewhere along its trail, or in place of the end of it.
func (c *chart) repairs(search *bridge, e evidence) (found []filter.Candidate) {
	const misreadRate, maxDepth = 0.1, 4
	size := e.size
	limit := min(e.believed+labelCost, maxDepth*search.turnCost+labelCost*(0.5+misreadRate*float64(e.labels)))
	const reach = 8 // behind the best
	mapped := c.leader()
	since := mapped.Trail.Events()
	target := e.costs.before(size, filter.Moves(since))
	try := func(trail *filter.Trail, colors *track.Colors, kept []filter.Event, depth int) {
		at := c.began
		if len(kept) > 0 {
			at = kept[0].At
		}
		search.ways(colors, target.before(size, filter.Moves(kept)), depth, limit, func(w way) float64 {
			events := slices.Concat(filter.Events(w.moves, at, true), kept, since)
			repaired := filter.Candidate{Colors: colors.From(filter.Sources(size, filter.Moves(events)...)), Sighting: mapped.Sighting, Cost: w.cost}
			if i := slices.IndexFunc(found, func(o filter.Candidate) bool { return o.Colors == repaired.Colors }); i < 0 {
				repaired.Trail = trail.Then(events...)
				found = append(found, repaired)
			} else if repaired.Cost < found[i].Cost {
				repaired.Trail = trail.Then(events...)
				found[i] = repaired
			}
			slices.SortStableFunc(found, func(a, b filter.Candidate) int { return cmp.Compare(a.Cost, b.Cost) })
			if limit = min(limit, found[0].Cost+reach); len(found) > maxRepairs {
				found, limit = found[:maxRepairs], min(limit, found[maxRepairs].Cost)
			}
			return limit
		})
	}
	trail, colors := c.anchor.Trail, c.anchor.Colors
	var undone []filter.Event
	for back := 0; back <= lookBack; back++ {
		// The deep search is dear, so each attempt spends it on a few places.
		depth := maxDepth - 1
		if size != 3 {
			depth-- // a 4x4 has more turns, and a 2x2 shows too little to choose among more
		}
		if back%4 == c.attempts%4 {
			depth++
		}
		try(trail, &colors, undone, depth)
		if trail == nil {
			break
		}
		if back > 0 && back < 5 {
			try(trail, &colors, nil, depth)
		}
		undone = slices.Insert(undone, 0, trail.Event)
		trail, colors = trail.Before(), colors.From(filter.Sources(size, trail.Move.Inverse()))
	}
	for i := range found {
		found[i].Cost += repairCost - e.believed
	}
	return found
}
