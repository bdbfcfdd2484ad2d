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
	// stickerExtent is the share of a sticker's width that is clear of its border.
	stickerExtent = 0.8
	// resolvedPixels is the height from which a sticker's neighbours do not bleed into it.
	resolvedPixels = 11
	// greySaturation is that below which a colour has no hue for glare to wash out.
	greySaturation = 0.15
)

// Weights of a colour that is not read from the whole sticker.
const (
	logoWeight    = 0.75 // the white about a logo
	remnantWeight = 0.3  // a few samples, such as those round a fingertip
	noEdgesWeight = 0.25 // an even colour in a sticker's place, with no edges to be seen
)

// The factors of a sticker's weight.
var (
	// thick is over its height in pixels.
	thick = Ramp{From: minCellPixels, To: resolvedPixels, Floor: 0.4}
	// frontal is over its face's aspect: at a grazing angle a sticker mirrors the room.
	frontal = Ramp{From: 0.15, To: 0.5, Floor: 0.6}
	// inPlace is over its quality.
	inPlace = Ramp{From: Hopeless, To: Fair}
	// flat is over its evenness.
	flat = Ramp{From: 0.6, To: flatEvenness}
	// unclipped is over its weakest channel: where that runs out of range, yellow is white.
	unclipped = Ramp{From: 250, To: 240, Floor: 0.7}
	// agreeing is over the share of its samples that show its colour.
	agreeing = Ramp{From: 0.1, To: 0.6}
	// glareFree is over the range of white in it, as a share of its value.
	glareFree = Ramp{From: 0.35, To: 0.08, Floor: 0.4}
)

// Sticker is the colour of one cell and how far it can be trusted, from 0 to 1.
type Sticker struct {
	Colour raster.Colour
	Weight float64
}

// Stickers reads the face's colours, row by row.
func (f *Face) Stickers() []Sticker {
	narrow, wide := f.Plane.Spans()
	faceWeight := thick.At(narrow/float64(f.Size)) * frontal.At(narrow/wide)
	out := make([]Sticker, len(f.Cells))
	var buffer [patchSide * patchSide]raster.Colour
	for i := range f.Cells {
		c := &f.Cells[i]
		if c.InView == 0 {
			continue
		}
		colour, clarity := c.refineColour(f.patch(c, buffer[:0]))
		if 2*i+1 == len(f.Cells) {
			if white, ok := f.underLogo(c); ok {
				colour, clarity = white, logoWeight
			}
		}
		if c.occlusion > 0.5 || c.Quality < Faint && skinLike(colour) > 0.5 {
			if own, ok := f.aroundFinger(c); ok {
				out[i] = Sticker{own, remnantWeight * faceWeight}
				continue
			}
		}
		placed := max(inPlace.At(f.placement(i)), noEdgesWeight*flat.At(c.Evenness)) * (1 - c.occlusion) * inPicture.At(c.InView)
		out[i] = Sticker{colour, placed * clarity * faceWeight * unclipped.At(float64(colour.Floor()))}
	}
	return out
}

// patch samples the whole sticker, short of its border and its rounded corners.
func (f *Face) patch(c *Cell, out []raster.Colour) []raster.Colour {
	const middle = patchSide / 2
	across, down := min(stickerExtent*f.HalfWidth[0], f.unblurred(0)), min(stickerExtent*f.HalfWidth[1], f.unblurred(1))
	for i := range patchSide * patchSide {
		x, y := float64(i%patchSide-middle)/middle, float64(i/patchSide-middle)/middle
		if math.Abs(x*y) == 1 {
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
		return c.Colour, remnantWeight
	}
	clarity = agreeing.At(float64(len(own)) / whole)
	if c.Colour.Saturation() < greySaturation {
		return mean(own), clarity
	}
	// Glare only ever adds white, so the less white half is nearer the truth.
	slices.SortFunc(own, byWhiteness)
	decile, median := len(own)/10, len(own)/2
	colour = mean(own[decile:median])
	glare := float64(own[median].Floor()-own[decile].Floor()) / float64(colour.Value()+1)
	return colour, clarity * glareFree.At(glare)
}

func byWhiteness(a, b raster.Colour) int { return cmp.Compare(a.Floor(), b.Floor()) }

// lessGlaring reports whether s could be the colour c with some white taken out.
func lessGlaring(s, c raster.Colour) bool {
	const (
		minValuePercent = 60   // any darker, and s is the border
		sameHue         = 0.95 // the cosine of 18°
	)
	if s.Floor() >= c.Floor() || 100*s.Value() < minValuePercent*c.Value() || s.Saturation() < c.Saturation() || c.Saturation() < greySaturation {
		return false
	}
	a, b := chroma(s), chroma(c)
	return a.Dot(b) > sameHue*a.Len()*b.Len()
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
