package grid

import (
	"slices"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

// flatEvenness is the evenness above which nothing is printed on a cell.
const flatEvenness = 0.9

// couldBeUnder reports whether a colour could be the white beneath a logo of another.
func couldBeUnder(white, logo raster.Colour) bool {
	return white.Saturation() < PaleSaturation && white.Floor() >= logo.Floor()-channelNoise
}

// readPastLogo takes the colour from the rim if that is paler than the middle,
// since a logo is dark or coloured print on the white centre.
func (c *Cell) readPastLogo(m *raster.Image) {
	outer := Cell{centre: c.centre, right: c.right, down: c.down, probeScale: c.probeScale, shrink: c.shrink, hasLogo: true}
	outer.readColour(m, &rim)
	printed := c.Evenness < flatEvenness || outer.Colour.Floor() > c.Colour.Floor()+c.tolerance()/2
	if printed && outer.Evenness > flatEvenness/2 && couldBeUnder(outer.Colour, c.Colour) {
		*c = outer
	}
}

// underLogo returns the white on which a logo is printed, if the cell has one.
// Walking outward, a logo gives way to white in nearly every direction, whereas
// glare fades outward or lies to one side.
func (f *Face) underLogo(c *Cell) (raster.Colour, bool) {
	const first, last, step = 0.6, 0.93, 0.08 // the walk, in the sticker's half widths
	var palest [len(rim)]raster.Colour
	for i, direction := range rim {
		for radius := first; radius < last; radius += step {
			colour, _ := f.sampleSticker(c, direction.Scale(radius/direction.Len()))
			if colour.Floor() > palest[i].Floor() {
				palest[i] = colour
			}
		}
	}
	slices.SortFunc(palest[:], byWhiteness)
	typical, white := palest[len(rim)/3], mean(palest[len(rim)/2:])
	printed, allRound := c.hasLogo || c.Evenness < flatEvenness, 3*typical.Floor() > 2*white.Floor()
	return white, printed && allRound && couldBeUnder(typical, c.Colour)
}
