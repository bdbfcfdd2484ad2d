package assemble

import (
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/assemble/keyframe"
)

// capture is one photograph, or one steady moment of a video.
type capture struct {
	picture *Picture        // nil unless it is a photograph
	views   []keyframe.View // the first faces the camera
	// These become the costs of an arrange.Observation.
	made, seen  arrange.RotationCosts
	outlierCost float64
	// corrections holds the colours that the person has set, by position in the holder's frame.
	corrections map[int]calibrate.Color
}

// Costs, in nats.
const (
	// defaultOutlierCost is that of a capture's not being of this cube: about one clearly wrong sticker.
	defaultOutlierCost = 12
	// correctionCost is that of going against a colour that the person has set.
	correctionCost = 60
)

// observation returns the capture as costs, given those of each of its views.
func (c *capture) observation(costs [][]calibrate.Costs) arrange.Observation {
	o := arrange.Observation{Made: c.made, Seen: c.seen, OutlierCost: c.outlierCost + correctionCost*float64(len(c.corrections))}
	for i, v := range c.views {
		side := arrange.Side{Face: v.Side, Costs: slices.Clone(costs[i]), Oblique: v.Oblique}
		for k := range side.Costs {
			if color, ok := c.corrections[v.Position(k)]; ok {
				for other := range side.Costs[k] {
					side.Costs[k][other] = correctionCost
				}
				side.Costs[k][color] = 0
			}
		}
		o.Sides = append(o.Sides, side)
	}
	return o
}
