package recovery

import (
	"context"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/follow/track"
	"github.com/cubecoach/cubecoach/internal/model/colored"
)

const (
	// completeFrom is the share of the stickers that a map needs, and completeMargin how far behind the best cube a rival may be.
	completeFrom, completeMargin = 0.6, 3.0
	// stickerCost is that of each sticker in which a cube differs from the one believed, up to freshCost.
	stickerCost = 1.0
)

// completions returns the legal cubes that fit the map best, if there are few.
func (c *chart) completions(e evidence, believed *filter.Candidate) (found []filter.Candidate) {
	const maxRivals, misreadRate = 6, 0.15
	size, limit := e.size, min(e.believed-labelCost, labelCost*misreadRate*float64(e.labels))
	if limit < 0 || float64(e.labels) < completeFrom*float64(6*size*size) {
		return nil
	}
	whole := arrange.Observation{OutlierCost: math.Inf(1)}
	for face := cube.U; face <= cube.B; face++ {
		side := arrange.Side{Face: face, Costs: make([]calibrate.Costs, size*size)}
		for i := range side.Costs {
			for k, cost := range e.costs[int(face)*size*size+i] {
				side.Costs[i][colored.Western[k]] = float64(cost)
			}
		}
		whole.Sides = append(whole.Sides, side)
	}
	ctx := context.Background()
	limit += 6 * arrange.NewFaceCost
	layouts := arrange.Arrange(ctx, []arrange.Observation{whole}, arrange.Search{Size: size, Scheme: colored.Western, MinFaces: 6, Limit: limit, Margin: completeMargin, Width: 2})
	cubes := slices.DeleteFunc(arrange.Cubes(ctx, layouts, limit, completeMargin+6), func(legal arrange.Cube) bool { return legal.Faulty })
	if len(cubes) == 0 {
		return nil
	}
	cubes = append(cubes[:1], cubes[0].Neighbours(ctx, completeMargin)...)
	if cubes = slices.DeleteFunc(cubes, func(legal arrange.Cube) bool { return legal.Faulty }); len(cubes) > maxRivals {
		return nil
	}
	for _, legal := range cubes {
		candidate := filter.Candidate{Sighting: c.leader().Sighting, Trail: c.anchor.Trail.Then(c.leader().Trail.Events()...)}
		for at, from := range legal.Layout.Grip().Sources(size) {
			candidate.Colors[at] = uint8(legal.Stickers[from])
		}
		prior := repairCost + stickerCost*float64(differing(size, &candidate.Colors, &e.held))
		if prior < freshCost && e.held == believed.Colors {
			candidate.Trail = believed.Trail // only a few pieces were wrong, so the moves stand
		}
		candidate.Cost = min(freshCost, prior) + e.cost(&candidate.Colors) - e.believed
		found = append(found, candidate)
	}
	return found
}

func differing(size int, a, b *track.Colors) (count int) {
	for at := range 6 * size * size {
		if a[at] != b[at] {
			count++
		}
	}
	return count
}
