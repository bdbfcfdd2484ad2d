package calibrate

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// naming gives each cluster a colour of its own.
type naming struct {
	names     []Color
	condition *condition
	cost      float64
}

// name finds the condition, and the names, that make up to six clusters most likely.
func name(clusters []observation, among []condition) naming {
	const refinements, beam = 8, 6 // namings; nats behind the best, which refining could make up
	var rough []naming
	costs := make([]Costs, len(clusters))
	limit := math.Inf(1)
	for i := range among {
		r := &among[i]
		if r.costAll(clusters, costs, limit) {
			names, cost := distinctNames(costs)
			cost += orderCost(clusters, names)
			rough, limit = append(rough, naming{names, r, r.cost + cost}), min(limit, r.cost+cost+beam)
		}
	}
	slices.SortStableFunc(rough, func(a, b naming) int { return cmp.Compare(a.cost, b.cost) })
	var done []naming
	for _, n := range rough {
		alike := func(d naming) bool {
			return d.condition.swatches == n.condition.swatches && slices.Equal(d.names, n.names)
		}
		if len(done) < refinements && n.cost <= limit && !slices.ContainsFunc(done, alike) {
			r, cost := n.condition.refined(clusters, n.names)
			done = append(done, naming{n.names, &r, cost})
		}
	}
	return slices.MinFunc(done, func(a, b naming) int { return cmp.Compare(a.cost, b.cost) })
}

// conditionFor finds the condition that best explains clusters with the names that they have.
func conditionFor(clusters []observation, names []Color, among []condition) naming {
	best := naming{cost: math.Inf(1)}
	for len(among) > 0 {
		nearest, minCost := &among[0], math.Inf(1)
		for ; len(among) > 0 && among[0].swatches == nearest.swatches; among = among[1:] {
			if cost := among[0].totalCost(clusters, names); cost < minCost {
				nearest, minCost = &among[0], cost
			}
		}
		if r, cost := nearest.refined(clusters, names); cost < best.cost {
			best = naming{names, &r, cost}
		}
	}
	return best
}

// costAll fills in costs, and gives up once they cannot total less than limit.
func (r *condition) costAll(clusters []observation, costs []Costs, limit float64) bool {
	const cheapest = -6.5 // nats: about the least that a cluster costs
	bound := r.cost + cheapest*float64(len(clusters))
	for i, cluster := range clusters {
		for c := White; c <= Blue; c++ {
			costs[i][c] = r.centreCost(c, cluster.rgb)
		}
		if bound += costs[i][costs[i].Best()] - cheapest; bound >= limit {
			return false
		}
	}
	return true
}

// distinctNames solves the small assignment over the subsets of colours.
func distinctNames(costs []Costs) (names []Color, total float64) {
	var minCost [1 << colorCount]float64
	var last [1 << colorCount]Color
	best := 0
	for used := 1; used < len(minCost); used++ {
		cluster := bits.OnesCount(uint(used)) - 1
		if cluster >= len(costs) {
			continue
		}
		minCost[used] = math.Inf(1)
		for c := White; c <= Blue; c++ {
			if cost := minCost[used&^(1<<c)] + costs[cluster][c]; used&(1<<c) != 0 && cost < minCost[used] {
				minCost[used], last[used] = cost, c
			}
		}
		if cluster == len(costs)-1 && (best == 0 || minCost[used] < minCost[best]) {
			best = used
		}
	}
	names, total = make([]Color, len(costs)), minCost[best]
	for cluster := len(costs) - 1; cluster >= 0; cluster-- {
		names[cluster] = last[best]
		best &^= 1 << last[best]
	}
	return names, total
}
