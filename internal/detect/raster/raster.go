// Package raster reads colours from the bytes of a BGR picture, at any scale.
package raster

import "encoding/binary"

// Colour is an 8-bit sRGB colour, held wide so that colours can be summed.
type Colour struct{ B, G, R int32 }

// Distance is the sum of the differences in the three channels.
func (c Colour) Distance(o Colour) int32 {
	return abs(c.B-o.B) + abs(c.G-o.G) + abs(c.R-o.R)
}

// Add sums two colours channel by channel.
func (c Colour) Add(o Colour) Colour { return Colour{c.B + o.B, c.G + o.G, c.R + o.R} }

// Over divides a sum of n colours by n.
func (c Colour) Over(n int) Colour {
	k := int32(n)
	return Colour{(c.B + k/2) / k, (c.G + k/2) / k, (c.R + k/2) / k}
}

// Value is the strongest channel.
func (c Colour) Value() int32 { return max(c.B, c.G, c.R) }

// Floor is the weakest channel: the amount of white in the colour.
func (c Colour) Floor() int32 { return min(c.B, c.G, c.R) }

// Saturation runs from 0 for grey to nearly 1. Near black it is damped, because
// noise alone gives dark pixels a hue.
func (c Colour) Saturation() float64 {
	const damping = 12 // 8-bit levels
	return float64(c.Value()-c.Floor()) / float64(c.Value()+damping)
}

func abs(v int32) int32 {
	sign := v >> 31
	return (v ^ sign) - sign
}

// Image is a picture of tightly packed BGR pixels. The pixel in column x and
// row y covers the square from (x, y) to (x+1, y+1).
type Image struct {
	Width, Height int
	Pix           []byte
}

// Pixel returns one pixel, which must lie in the picture.
func (m *Image) Pixel(x, y int) Colour {
	p := m.Pix[3*(y*m.Width+x):]
	return Colour{int32(p[0]), int32(p[1]), int32(p[2])}
}

// At interpolates the colour at a point, and reports whether it is in the picture.
func (m *Image) At(x, y float64) (Colour, bool) {
	if !m.holds(x, y) {
		return Colour{}, false
	}
	return m.blend(fixed(x), fixed(y)), true
}

// holds is false for NaN too. Its right margin leaves room for 8-byte loads.
func (m *Image) holds(x, y float64) bool {
	return x > 0.51 && y > 0.51 && x < float64(m.Width)-1.51 && y < float64(m.Height)-0.51
}

// unit is one pixel in fixed point.
const unit = 1 << 16

// fixed converts a coordinate to fixed point, counted from the first pixel's centre.
func fixed(x float64) int { return int(x*unit) - unit/2 }

func (m *Image) blend(x, y int) Colour {
	at := 3 * (y>>16*m.Width + x>>16)
	upper := binary.LittleEndian.Uint64(m.Pix[at:])
	lower := binary.LittleEndian.Uint64(m.Pix[at+3*m.Width:])
	fx, fy := uint64(x>>10&63), uint64(y>>10&63)
	sum := (spread(upper)*(64-fx)+spread(upper>>24)*fx)*(64-fy) +
		(spread(lower)*(64-fx)+spread(lower>>24)*fx)*fy
	return Colour{int32(sum >> 12 & 255), int32(sum >> 32 & 255), int32(sum >> 52 & 255)}
}

// spread moves three bytes into 20-bit lanes, so one multiplication weighs all three.
func spread(v uint64) uint64 {
	return v&0xff | v&0xff00<<12 | v&0xff0000<<24
}

// Distances walks from (x, y) in steps of (dx, dy) and fills out with how far
// each point is from a colour. It returns how many points it reached before
// leaving the picture.
func (m *Image) Distances(out []int32, from Colour, x, y, dx, dy float64) int {
	steps := float64(len(out) - 1)
	if !m.holds(x, y) {
		return 0
	}
	for !m.holds(x+steps*dx, y+steps*dy) && steps > 0 {
		steps--
	}
	// Steps are cut toward zero, so the walk ends no further than was checked.
	fx, fy, stepX, stepY := fixed(x), fixed(y), int(dx*unit), int(dy*unit)
	out = out[:int(steps)+1]
	if dx*dx+dy*dy >= 1 { // with steps this long, interpolation is not worth its cost
		fx, fy = fx+unit/2, fy+unit/2
		pix, width := m.Pix, m.Width
		for i := range out {
			at := 3 * (fy>>16*width + fx>>16)
			p := pix[at : at+3 : at+3]
			out[i] = Colour{int32(p[0]), int32(p[1]), int32(p[2])}.Distance(from)
			fx, fy = fx+stepX, fy+stepY
		}
		return len(out)
	}
	for i := range out {
		out[i] = m.blend(fx, fy).Distance(from)
		fx, fy = fx+stepX, fy+stepY
	}
	return len(out)
}

// Highlight is the value that about one part in fifty of the picture exceeds.
func (m *Image) Highlight() int32 {
	const probes = 24 // along each side
	var counts [256]int
	for i := range probes * probes {
		counts[m.Pixel((2*(i%probes)+1)*m.Width/(2*probes), (2*(i/probes)+1)*m.Height/(2*probes)).Value()]++
	}
	value := int32(255)
	for brighter := counts[value]; brighter < probes*probes/50; brighter += counts[value] {
		value--
	}
	return value
}
