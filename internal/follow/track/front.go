package track

import (
	"math"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
)

// With only the front in view, a turn of its layer and a roll of the whole cube look
// alike. The functions here make sure that both are weighed.

// rollPlay is how far, in radians, hands let a cube roll without meaning anything by it.
const rollPlay = 0.12

// holdsFront reports whether a layer includes the side toward the camera.
func (t *Tracker) holdsFront(layer cube.Move) bool {
	return layer.First == 1 && layer.Face == t.Viewpoint.Front()
}

// unrolled returns the placements with the same front in which the rest of the cube has
// kept its roll from before: one for each block of layers that could have turned.
func (t *Tracker) unrolled(p Placement, before *rigid.Pose) (all []Placement) {
	if !t.holdsFront(p.Layer) && math.Abs(p.Quarters) > InLine {
		return nil
	}
	for _, layer := range rigid.Layers(t.Size) {
		if turned := t.unroll(p, layer, before, 0); t.holdsFront(layer) && math.Abs(turned.Quarters) > InLine {
			all = append(all, turned)
		}
	}
	return all
}

// unroll gives a layer all of the front's roll from another pose, but for some play.
func (t *Tracker) unroll(p Placement, layer cube.Move, from *rigid.Pose, play float64) Placement {
	if t.holdsFront(p.Layer) {
		p.Pose = p.Twisted(p.Twist)
	}
	roll := p.Roll(from)
	roll -= max(-play, min(play, roll))
	normal, _, _ := rigid.Axes(layer.Face)
	p.Pose, p.Twist = p.Rotated(p.Z.Times(-roll)), rigid.Twist{Layer: layer, Quarters: -normal.Z * roll / (math.Pi / 2)}
	return p
}

// adrift reports whether a sighting has its front layer at an angle to a cube of which
// too little shows to say so. Only habit can then tell how the rest is held.
func (t *Tracker) adrift(s *Sighting) bool {
	const minClarity = 0.6
	if !t.holdsFront(s.Layer) {
		return false
	}
	clarity := float32(0)
	for _, sticker := range s.Stickers {
		if t.depths[s.Layer.Face][sticker.Position] > uint8(s.Layer.Last) {
			clarity += sticker.Clarity
		}
	}
	return clarity < minClarity
}
