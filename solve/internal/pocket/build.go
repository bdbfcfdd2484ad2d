package pocket

import (
	"context"

	"github.com/cubecoach/cubecoach/internal/model/cubie"
	"github.com/cubecoach/cubecoach/solve/internal/tables"
)

func build(ctx context.Context, data []byte, report func(float64)) error {
	s := tables.As[Solver](data)
	fillTurns(s.orderAfter[:], orderOf)
	fillTurns(s.twistAfter[:], twistOf)
	// What no pass reaches is as far away as can be.
	for order := range s.distance {
		for twist := range s.distance[order] {
			s.distance[order][twist] = Diameter
		}
	}
	s.distance[0][0] = 0
	for depth := range uint8(Diameter - 1) {
		if err := ctx.Err(); err != nil {
			return err
		}
		s.spread(depth)
		report(float64(depth+1) / Diameter)
	}
	return nil
}

// fillTurns records what each turn does to a coordinate, by walking out from solved.
func fillTurns(after [][turnCount]uint16, coordinate func(cubie.Cube) uint16) {
	seen := make([]bool, len(after))
	seen[0] = true
	for queue := []cubie.Cube{cubie.Identity}; len(queue) > 0; queue = queue[1:] {
		from := coordinate(queue[0])
		for turn := range turnCount {
			next := queue[0].Then(cubie.Turns[turn])
			to := coordinate(next)
			after[from][turn] = to
			if !seen[to] {
				seen[to] = true
				queue = append(queue, next)
			}
		}
	}
}

// spread marks the positions that are one turn beyond those at depth.
func (s *Solver) spread(depth uint8) {
	for order := range s.distance {
		for twist, distance := range &s.distance[order] {
			if distance != depth {
				continue
			}
			for turn := range turnCount {
				next := &s.distance[s.orderAfter[order][turn]][s.twistAfter[twist][turn]]
				*next = min(*next, depth+1)
			}
		}
	}
}
