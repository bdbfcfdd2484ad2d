// Package track fits one rigid cube, with at most one layer at an angle, to the
// pixels of a frame, and reads its stickers there.
package track

import (
	"math"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow/segment"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
)

// MaxStickers is the number on the largest cube.
const MaxStickers = 6 * geometry.MaxSize * geometry.MaxSize

// Colors holds for each sticker the face that it belongs on, or Unknown.
type Colors [MaxStickers]uint8

// Unknown stands for a sticker that may be of any colour.
const Unknown = segment.Faces

// From returns the colours with each sticker taken from its source.
func (c Colors) From(sources []uint8) (moved Colors) {
	for at, from := range sources {
		moved[at] = c[from]
	}
	return moved
}

// InLine is the twist, in quarter turns, up to which a layer counts as in line.
const InLine = 0.15

// Blank is a cube of which nothing is known.
var Blank = func() (c Colors) {
	for i := range c {
		c[i] = Unknown
	}
	return c
}()

// Placement is where a cube is, and which of its layers is turning.
type Placement struct {
	rigid.Pose
	rigid.Twist
}

// cell is one sticker that faces the camera. Its lengths are in pixels of the picture that the pose is for.
type cell struct {
	position int
	turning  bool
	// point is its centre in the camera's frame, and zoom the magnification at that depth.
	point space.Vector
	zoom  float64
	side  *side
	segment.Cell
	// area is its size as a share of a sticker that is seen squarely, less what the cube itself hides.
	area float64
}

// side is one face of one rigid part of the cube, in the camera's frame.
type side struct {
	normal, right, down space.Vector
	frontality          float64
}

// minFrontality is the cosine of the most grazing angle at which a sticker shows.
const minFrontality = 0.06

// layout projects a cube's stickers. It keeps its memory between calls.
type layout struct {
	size  int
	sides [2][6]side
	cells [MaxStickers]cell
	// depths holds each sticker's layer, counted from each face, and offsets its place on its own face.
	depths  [6][MaxStickers]uint8
	offsets []space.Point
}

func newLayout(size int) layout {
	l, stickers := layout{size: size}, geometry.Of(size)
	for face := range l.depths {
		for at := range stickers.Points {
			l.depths[face][at] = uint8(stickers.Layer(at, face))
		}
	}
	for i := range size * size {
		l.offsets = append(l.offsets, space.Pt(float64(2*(i%size)+1-size), float64(2*(i/size)+1-size)).Scale(1/float64(size)))
	}
	return l
}

// project lists the stickers that a placement shows.
func (l *layout) project(p *Placement) []cell {
	count := 0
	parts := [2]rigid.Pose{p.Pose, p.Twisted(p.Twist)}
	first, last := p.Layer.Layers(l.size)
	depths, pitch := &l.depths[p.Layer.Face], 2/float64(l.size)
	hides := newOcclusion(p, &parts, l.size)
	for part := range parts {
		if part == 1 && first == 0 {
			break
		}
		for face := cube.U; face <= cube.B; face++ {
			s := &l.sides[part][face]
			normal, right, down := rigid.Axes(face)
			s.normal = parts[part].Direction(normal)
			if s.frontality = s.normal.Z - p.Nearness; s.frontality < minFrontality {
				continue
			}
			s.right, s.down = parts[part].Direction(right), parts[part].Direction(down)
			for i, offset := range l.offsets {
				position := int(face)*len(l.offsets) + i
				if layer := int(depths[position]); (first <= layer && layer <= last) != (part == 1) {
					continue
				}
				c := &l.cells[count]
				c.position, c.turning, c.side = position, part == 1, s
				c.point = s.normal.Plus(offset.X, s.right).Plus(offset.Y, s.down)
				c.place(&p.Pose, pitch)
				if c.area *= hides.visible(c.point, part); c.area > 0 {
					count++
				}
			}
		}
	}
	return l.cells[:count]
}

func (c *cell) place(p *rigid.Pose, pitch float64) {
	w := 1 / (1 - p.Nearness*c.point.Z)
	c.zoom = p.Scale * w
	c.At = p.Centre.Plus(c.zoom, space.Pt(c.point.X, -c.point.Y))
	step := func(v space.Vector) space.Point {
		toward := p.Nearness * w * v.Z
		return space.Pt(v.X+toward*c.point.X, -v.Y-toward*c.point.Y).Scale(c.zoom * pitch)
	}
	c.Across, c.Down = step(c.side.right), step(c.side.down)
	k := 1 - p.Nearness
	c.area = c.side.frontality * w * w * w * k * k
}

// occlusion works out how much a part of the cube hides of the part behind it.
type occlusion struct {
	active    bool
	axis, eye space.Vector
	// cuts are the planes where the parts meet, along the axis.
	cuts [2]float64
	// flanks are the two directions across the axis, for the still part and the turning one.
	flanks [2][2]space.Vector
}

func newOcclusion(p *Placement, parts *[2]rigid.Pose, size int) occlusion {
	if p.Quarters == 0 {
		return occlusion{}
	}
	normal, right, down := rigid.Axes(p.Layer.Face)
	o := occlusion{active: true, axis: p.Direction(normal), eye: space.Vector{Z: 1 / p.Nearness}}
	o.cuts[0], o.cuts[1] = rigid.Slab(p.Layer, size)
	for i := range parts {
		o.flanks[i] = [2]space.Vector{parts[i].Direction(right), parts[i].Direction(down)}
	}
	return o
}

// visible returns the share of a sticker that shows, from where its line of sight meets the other part.
func (o *occlusion) visible(point space.Vector, part int) float64 {
	const softness = 0.25 // half widths of the cube
	if !o.active {
		return 1
	}
	from, to, share := o.axis.Dot(point), o.axis.Dot(o.eye), 1.0
	for _, cut := range o.cuts {
		if math.Abs(cut) < 1 && (cut-from)*(to-cut) > 0 {
			crossing := point.Plus((cut-from)/(to-from), o.eye.Plus(-1, point))
			other := &o.flanks[1-part]
			inside := 1 - max(math.Abs(crossing.Dot(other[0])), math.Abs(crossing.Dot(other[1])))
			share = min(share, 1-inside/softness)
		}
	}
	return max(0, share)
}

// Near reports whether two placements put every sticker in much the same place.
func (p Placement) Near(o Placement) bool {
	const maxShift, maxAngle, maxTwist = 0.12, 0.13, 0.12 // half widths, radians, quarter turns
	twist := math.Abs(p.Quarters) + math.Abs(o.Quarters)
	if p.Layer == o.Layer {
		twist = math.Abs(p.Quarters - o.Quarters)
	}
	return twist < maxTwist && p.Centre.Sub(o.Centre).Len() < maxShift*p.Scale && p.Angle(&o.Pose) < maxAngle
}

// Canonical returns the placement that looks the same, is nearest to a reference
// pose, and has its layer less than half way round.
func (p Placement) Canonical(reference *rigid.Pose) Placement {
	const minTwist = 0.06 // less is noise
	if p.Quarters -= math.Round(p.Quarters); math.Abs(p.Quarters) < minTwist {
		p.Twist = rigid.Twist{}
	}
	best, most := p, math.Inf(-1)
	for _, g := range grip.All {
		if pose := p.Regripped(g); pose.Alignment(reference) > most {
			best.Pose, most = pose, pose.Alignment(reference)
			if p.Quarters != 0 {
				best.Layer = g.Inverse().Unheld(p.Layer)
			}
		}
	}
	return best
}
