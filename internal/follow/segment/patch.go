package segment

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

const (
	// Side is the width and height of a patch, in its own pixels.
	Side = 56
	// cubeScale is the number of those pixels in half the cube's width.
	cubeScale = 11.5
	area      = Side * Side
)

// Gap is the map, after those of the six colours, that scores the border between two stickers.
const Gap = Faces

const (
	// What a sticker's pixel scores, against 1 for its own colour.
	otherColorScore = -0.15
	roomScore       = -0.45
	skinScore       = -0.05
	// reliefScore is for a pixel that is brighter than its neighbours by maxRelief in
	// log brightness, or more. A border scores as much for being darker.
	reliefScore = 0.5
	maxRelief   = 0.3
	// reliefBlurs is how often the brightness is blurred to give that of the neighbours.
	reliefBlurs = 4
	// readRoom is what is left of the room's weight at a place that is known to lie on a sticker.
	readRoom = 0.1
)

// Patch is the part of one frame around the cube, at a fixed size in relation to it.
type Patch struct {
	// Origin is the place in the picture of the patch's first pixel, and Step the width of a pixel there.
	Origin space.Point
	Step   float64
	// Fine has the detail, and Coarse is blurred so that a rough pose finds its way.
	Fine, Coarse Level

	// Contrast is that of the model which scored it.
	Contrast [Faces][Faces]float64

	features [area]feature
	inView   [area]bool
	// shares holds the chance of each colour, and last that of a hand, for a pixel that lies on a sticker.
	shares [area][Faces + 1]float32
	// likeliest holds the best colour, and sticker the chance that the pixel is a sticker of it.
	likeliest [area]uint8
	sticker   [area]float32
	crop      raster.Pyramid
	scratch   [2][area]float32
}

// Cut makes p the patch around a cube, and scores its pixels.
func (m *Model) Cut(p *Patch, from Source, centre space.Point, scale float64) {
	p.frame(centre, scale)
	p.Contrast = m.Contrast()
	p.sample(from)
	if m.room.total == 0 {
		m.learnRoom(p, func(at space.Point) bool { return at.Sub(centre).Len() > math.Sqrt(3)*scale }, 0)
	}
	p.scoreRelief()
	for i := range area {
		m.score(p, i)
	}
	p.Coarse.halve(&p.Fine)
	for k := range p.Fine.maps {
		if k != Gap {
			blur(p.Fine.maps[k][:], p.scratch[0][:], Side)
		}
		blur(p.Coarse.maps[k][:area/4], p.scratch[0][:], Side/2)
	}
}

func (p *Patch) frame(centre space.Point, scale float64) {
	p.Step = scale / cubeScale
	p.Origin = centre.Plus(-p.Step*(Side-1)/2, space.Pt(1, 1))
}

func (p *Patch) sample(from Source) {
	sampler := from.samplerNear(p.Origin.Plus(p.Step*Side/2, space.Pt(1, 1)), p.Step*Side/2, p.Step, &p.crop)
	for i := range area {
		rgb, ok := sampler.At(p.place(i))
		p.features[i], p.inView[i] = featureOf(rgb.X, rgb.Y, rgb.Z), ok
	}
}

// place returns where one of the patch's pixels lies in the picture.
func (p *Patch) place(i int) space.Point {
	return p.Origin.Plus(p.Step, space.Pt(float64(i%Side), float64(i/Side)))
}

// scoreRelief fills the Gap map from a difference of Gaussians.
func (p *Patch) scoreRelief() {
	around, gap := p.scratch[1][:], &p.Fine.maps[Gap]
	for i := range area {
		around[i] = float32(p.features[i].Z)
	}
	for range reliefBlurs {
		blur(around, p.scratch[0][:], Side)
	}
	for i := range area {
		gap[i] = 0
		if p.inView[i] {
			relief := (p.features[i].Z - float64(around[i])) / maxRelief
			gap[i] = float32(-reliefScore * relief / (1 + math.Abs(relief)))
		}
	}
	p.Fine.side = Side
}

// outskirts runs from 0 where the cube surely is to 1 where it may well not be. There a wall of a
// sticker's colour counts as a wall, or a side of the cube would be made up from it.
var outskirts = func() (share [area]float64) {
	const from, to = 1.1, 1.5 // half widths of the cube
	for i := range share {
		away := math.Hypot(float64(i%Side)-(Side-1)/2.0, float64(i/Side)-(Side-1)/2.0) / cubeScale
		share[i] = max(0, min(1, (away-from)/(to-from)))
	}
	return share
}()

func (m *Model) score(p *Patch, i int) {
	maps := &p.Fine.maps
	if !p.inView[i] {
		for k := range Faces {
			maps[k][i] = 0
		}
		p.shares[i], p.sticker[i] = [Faces + 1]float32{}, 0
		return
	}
	f := p.features[i]
	var densities [Faces]float64
	colors, best := 0.0, 0.0
	for k := range densities {
		d := m.colors[k].density(f)
		if densities[k], colors = d, colors+d; d > best {
			best, p.likeliest[i] = d, uint8(k)
		}
	}
	skin := m.skinDensity(f)
	room := strayDensity + roomOdds*m.room.density(f)
	if room > maxRoomDensity {
		room = maxRoomDensity + outskirts[i]*(room-maxRoomDensity)
	}
	onSticker := 1 / (colors + skin + strayDensity + readRoom*room)
	anywhere := 1 / (colors + skin + room)
	// The room's histogram holds the hands too.
	hand := min(skin+room, roomOdds*skin) * anywhere
	sticker := colors * anywhere
	base := otherColorScore*sticker + skinScore*hand + roomScore*(1-sticker-hand) - float64(maps[Gap][i])
	for k, d := range densities {
		maps[k][i] = float32(base + (1-otherColorScore)*d*anywhere)
		p.shares[i][k] = float32(d * onSticker)
	}
	p.sticker[i] = float32(best * anywhere)
	p.shares[i][Faces] = float32(skin * onSticker)
}

// index returns the pixel nearest to a place in the patch, if that is in the picture.
func (p *Patch) index(at space.Point) (int, bool) {
	if !(at.X > -0.5 && at.Y > -0.5 && at.X < Side-0.5 && at.Y < Side-0.5) {
		return 0, false
	}
	i := int(at.Y+0.5)*Side + int(at.X+0.5)
	return i, p.inView[i]
}

// Shares returns the chance of each colour, and last of a hand, at a place in the
// patch that lies on a sticker. It is nil outside the picture.
func (p *Patch) Shares(at space.Point) *[Faces + 1]float32 {
	if i, ok := p.index(at); ok {
		return &p.shares[i]
	}
	return nil
}

// Likeliest returns the colour that a place in the patch looks most like.
func (p *Patch) Likeliest(at space.Point) uint8 {
	i, _ := p.index(at)
	return p.likeliest[i]
}

// Centroid returns the middle of the stickers in the patch, by mean shift with a window of that radius.
func (p *Patch) Centroid(radius float64) space.Point {
	centre := space.Pt(Side/2, Side/2)
	for _, reach := range []float64{2.2 * radius, 1.6 * radius, 1.5 * radius} {
		sum, total := centre, 1.0
		for i := 0; i < area; i += 3 {
			at := space.Pt(float64(i%Side), float64(i/Side))
			if away := at.Sub(centre); away.Dot(away) < reach*reach {
				weight := float64(p.sticker[i] * p.sticker[i])
				sum, total = sum.Plus(weight, at), total+weight
			}
		}
		centre = sum.Scale(1 / total)
	}
	return centre
}

// Bare reports whether the patch has too few pixels like stickers to show a cube.
func (p *Patch) Bare() bool {
	const fewest = cubeScale * cubeScale / 2
	total := float32(0)
	for _, chance := range p.sticker {
		total += chance * chance
	}
	return total < fewest
}
