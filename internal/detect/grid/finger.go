package grid

import (
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// Skin of any shade under an ordinary lamp lies in a box of hue, in degrees, and saturation.
var (
	skinHue        = [2]Ramp{{From: -25, To: -5}, {From: 48, To: 38}}
	skinSaturation = [2]Ramp{{From: 0.05, To: 0.14}, {From: 0.8, To: 0.66}}
)

var (
	// missingEdge is over the score of one edge.
	missingEdge = Ramp{From: 0.75, To: 0.35}
	// imperfect and shapeless are over a cell's quality. The colour of skin is a finger
	// in an imperfect cell if it leaks, and in a shapeless cell even if it does not.
	imperfect = Ramp{From: 0.85, To: 0.55}
	shapeless = Ramp{From: Fair, To: 0.15}
	// fingertip is over the number of rim probes that show skin.
	fingertip = Ramp{From: 0.8, To: 3.5}
)

// skinLike says, from 0 to 1, whether a colour could be skin. So could pale
// orange, and white in warm light.
func skinLike(c raster.Colour) float64 {
	chroma := float64(c.Value() - c.Floor())
	if c.R < c.Value() || chroma == 0 {
		return 0
	}
	hue, saturation := 60*float64(c.G-c.B)/chroma, c.Saturation()
	return skinHue[0].At(hue) * skinHue[1].At(hue) * skinSaturation[0].At(saturation) * skinSaturation[1].At(saturation)
}

// estimateOcclusion returns the probability that a finger hides the cell: it has
// the colour of skin, and that colour does not stop at the cell's edges.
func (c *Cell) estimateOcclusion() float64 {
	skin := skinLike(c.Colour)
	if skin == 0 {
		return 0
	}
	leak := 0.0
	for edge := range c.rays {
		leaking := 0.0
		for i := range c.rays[edge] {
			if c.rays[edge][i].leaks {
				leaking++
			}
		}
		leak = max(leak, min(1, leaking/2)*missingEdge.At(c.Edges[edge]))
	}
	return skin * max(leak*imperfect.At(c.Quality), shapeless.At(c.Quality))
}

// partialOcclusion returns the probability that a finger reaches into the cell,
// even if most of what shows is the sticker.
func (c *Cell) partialOcclusion(m *raster.Image) float64 {
	if c.Quality > Clear {
		return c.occlusion
	}
	skin := 0.0
	for _, v := range rim {
		if colour, ok := c.sample(m, v); ok && colour.Distance(c.Colour) > c.tolerance() {
			skin += skinLike(colour)
		}
	}
	return max(c.occlusion, fingertip.At(skin))
}

// aroundFinger returns the colour that shows round a fingertip, if one fills more
// of the sticker's rim than a neighbour could spill onto.
func (f *Face) aroundFinger(c *Cell) (raster.Colour, bool) {
	const (
		minProbes = 5    // more than one edge has
		roundness = 0.85 // draws the corner probes in, as stickers are rounded
		maxSkin   = 0.2  // the skinLike of a colour that is surely not the finger
	)
	var buffer [len(rim)]raster.Colour
	bare := buffer[:0]
	for _, direction := range rim {
		k := stickerExtent / max(math.Abs(direction.X), math.Abs(direction.Y), roundness*direction.Len())
		colour, ok := f.sampleSticker(c, direction.Scale(k))
		// What is under a third as bright as the finger is the cube's body.
		if ok && skinLike(colour) < maxSkin && !c.Matches(colour) && 3*colour.Value() > c.Colour.Value() {
			bare = append(bare, colour)
		}
	}
	if len(bare) < minProbes {
		return raster.Colour{}, false
	}
	own := Cell{Colour: medoid(bare)}
	bare = slices.DeleteFunc(bare, func(colour raster.Colour) bool { return !own.Matches(colour) })
	return mean(bare), len(bare) >= minProbes
}

// sampleSticker reads a point of a cell that is given in the sticker's half widths.
func (f *Face) sampleSticker(c *Cell, v space.Point) (raster.Colour, bool) {
	return c.sample(f.level, space.Point{X: v.X * f.HalfWidth[0], Y: v.Y * f.HalfWidth[1]})
}
