package arrange

import (
	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// Side is the colour costs of one side of the holder's frame.
type Side struct {
	Face cube.Face
	// Costs lists the side's stickers in the order of a state.
	Costs []calibrate.Costs
	// Oblique marks a side too slanted to count as having been seen.
	Oblique bool
}

// Observation is the sides seen at one moment, and so in one grip. The first is the clearest.
type Observation struct {
	Sides []Side
	// Made is the cost of each rotation that the holder may have made since the
	// last observation, and Seen of each that the camera may have seen. They differ in a mirror.
	Made, Seen RotationCosts
	// OutlierCost is the cost of its being no true picture of this cube.
	OutlierCost float64
}

// squareSides counts the sides that are not oblique.
func (o *Observation) squareSides() (n int) {
	for _, side := range o.Sides {
		if !side.Oblique {
			n++
		}
	}
	return n
}

// RotationCosts has a cost for each rotation, by [grip.Grip.Index].
type RotationCosts [grip.Count]float64

// Uniform gives every rotation the same cost.
func Uniform(cost float64) (costs RotationCosts) {
	for i := range costs {
		costs[i] = cost
	}
	return costs
}

// Set gives one rotation a cost.
func (c *RotationCosts) Set(rotation grip.Grip, cost float64) { c[rotation.Index()] = cost }

// Placement says how the cube was held for an observation.
type Placement struct {
	Grip grip.Grip
	// Inliers counts the sides that were used: all, the first, or none.
	Inliers int
}

// Outlier reports whether the observation was left out.
func (p Placement) Outlier() bool { return p.Inliers == 0 }
