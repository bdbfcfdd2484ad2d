package grid

import (
	"cmp"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

const (
	// patchSide is the number of samples across a sticker.
	patchSide = 7
	// clipped is the value from which a channel has probably run out of range.
	clipped = 250
)

// Sticker is the colour of one cell and how far it can be trusted, from 0 to 1.
type Sticker struct {
	Colour raster.Colour
	Weight float64
}

// Stickers reads the face's colours, row by row.
func (f *Face) Stickers() []Sticker {
	narrow, wide := f.Plane.Spans()
	// Thin stickers bleed into each other, and at a grazing angle they mirror the room.
	sharpness := (0.4 + 0.6*Ramp(narrow/float64(f.Size), thinnestCell, 11)) * (0.6 + 0.4*Ramp(narrow/wide, 0.15, 0.5))
	out := make([]Sticker, len(f.Cells))
	var buffer [patchSide * patchSide]raster.Colour
	for i := range f.Cells {
		c := &f.Cells[i]
		if c.InView == 0 {
			continue
		}
		colour, clarity := c.refineColour(f.patch(c, buffer[:0]))
		if 2*i+1 == len(f.Cells) {
			if paper, ok := f.underLogo(c); ok {
				colour, clarity = paper, 0.75
			}
		}
		if c.cover > 0.5 || c.Quality < 0.2 && skinLike(colour) > 0.5 {
			if own, ok := f.aroundFinger(c); ok {
				out[i] = Sticker{own, 0.3 * sharpness}
				continue
			}
		}
		// An even colour in a sticker's place is worth a little even with no edges to be seen.
		placed := max(Ramp(f.placement(i), 0.06, 0.4), 0.25*Ramp(c.Evenness, 0.6, 0.9)) * (1 - c.cover) * Ramp(c.InView, 0.1, 0.8)
		out[i] = Sticker{colour, placed * clarity * sharpness * (1 - 0.3*Ramp(float64(colour.Floor()), clipped-10, clipped))}
	}
	return out
}

// patch samples the whole sticker, short of its border and its rounded corners.
func (f *Face) patch(c *Cell, out []raster.Colour) []raster.Colour {
	const middle = patchSide / 2
	across, down := min(0.8*f.Half[0], f.clear(0)), min(0.8*f.Half[1], f.clear(1))
	for i := range patchSide * patchSide {
		x, y := float64(i%patchSide-middle)/middle, float64(i/patchSide-middle)/middle
		if x*x+y*y > 1.5 {
			continue
		}
		if colour, ok := c.sample(f.level, space.Point{X: x * across, Y: y * down}); ok {
			out = append(out, colour)
		}
	}
	return out
}

// refineColour averages the part of a patch that shows the sticker's own colour,
// and says from 0 to 1 how clearly it does.
func (c *Cell) refineColour(patch []raster.Colour) (colour raster.Colour, clarity float64) {
	whole := float64(len(patch))
	own := slices.DeleteFunc(patch, func(s raster.Colour) bool {
		return s.Distance(c.Colour) > c.tolerance() && !lessGlaring(s, c.Colour)
	})
	if len(own) < 4 {
		return c.Colour, 0.3
	}
	clarity = Ramp(float64(len(own))/whole, 0.1, 0.6)
	if c.Colour.Saturation() < 0.15 {
		return mean(own), clarity
	}
	// Glare only ever adds white, so the less white part is nearer the truth.
	slices.SortFunc(own, byWhiteness)
	colour = mean(own[len(own)/10 : len(own)/2])
	glare := float64(own[len(own)/2].Floor()-own[len(own)/10].Floor()) / float64(colour.Value()+1)
	return colour, clarity * (1 - 0.6*Ramp(glare, 0.08, 0.35))
}

func byWhiteness(a, b raster.Colour) int { return cmp.Compare(a.Floor(), b.Floor()) }

// underLogo returns the white on which a logo is printed, if the cell has one.
// Walking outward, a logo gives way to white in nearly every direction, whereas
// glare fades outward or lies to one side.
func (f *Face) underLogo(c *Cell) (raster.Colour, bool) {
	var palest [len(rim)]raster.Colour
	for i, direction := range rim {
		for reach := 0.6; reach < 0.93; reach += 0.08 {
			k := reach / direction.Len()
			colour, _ := c.sample(f.level, space.Point{X: direction.X * k * f.Half[0], Y: direction.Y * k * f.Half[1]})
			if colour.Floor() > palest[i].Floor() {
				palest[i] = colour
			}
		}
	}
	slices.SortFunc(palest[:], byWhiteness)
	typical, paper := palest[len(rim)/3], mean(palest[len(rim)/2:])
	busy := c.printed || c.Evenness < 0.9
	return paper, busy && typical.Saturation() < 0.4 && typical.Floor() > c.Colour.Floor()-10 && 3*typical.Floor() > 2*paper.Floor()
}

// aroundFinger returns the colour that shows round a fingertip, if one fills more
// of the sticker's rim than a neighbour could spill onto.
func (f *Face) aroundFinger(c *Cell) (raster.Colour, bool) {
	const reach, least = 0.82, 5
	var buffer [len(rim)]raster.Colour
	bare := buffer[:0]
	for _, direction := range rim {
		k := reach / max(math.Abs(direction.X), math.Abs(direction.Y), 0.85*direction.Len())
		colour, ok := c.sample(f.level, space.Point{X: direction.X * k * f.Half[0], Y: direction.Y * k * f.Half[1]})
		if ok && skinLike(colour) < 0.2 && !c.Matches(colour) && 3*colour.Value() > c.Colour.Value() {
			bare = append(bare, colour)
		}
	}
	if len(bare) < least {
		return raster.Colour{}, false
	}
	own := Cell{Colour: medoid(bare)}
	bare = slices.DeleteFunc(bare, func(colour raster.Colour) bool { return !own.Matches(colour) })
	return mean(bare), len(bare) >= least
}

// lessGlaring reports whether s could be the colour c with some white taken out.
func lessGlaring(s, c raster.Colour) bool {
	if s.Floor() >= c.Floor() || 5*s.Value() < 3*c.Value() || s.Saturation() < c.Saturation() || c.Saturation() < 0.15 {
		return false
	}
	a, b := chroma(s), chroma(c)
	return a.Dot(b) > 0.95*a.Len()*b.Len()
}

// chroma places a colour on the hue wheel, with grey in the middle.
func chroma(c raster.Colour) space.Point {
	return space.Point{X: float64(2*c.R-c.G-c.B) / 2, Y: float64(c.G-c.B) * math.Sqrt(3) / 2}
}

func mean(colours []raster.Colour) raster.Colour {
	var sum raster.Colour
	for _, c := range colours {
		sum = sum.Add(c)
	}
	return sum.Over(len(colours))
}
