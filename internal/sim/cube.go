package sim

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// Colours under white light, in the order of the faces: white up and green in front.
var (
	vinyl   = [6]space.Vector{rgb(0xeeeeea), rgb(0xc41e2c), rgb(0x12a050), rgb(0xf5d41c), rgb(0xfa761a), rgb(0x1450c0)}
	plastic = [6]space.Vector{rgb(0xf0f2f2), rgb(0xe02a30), rgb(0x36c452), rgb(0xf0e634), rgb(0xff8624), rgb(0x1c74e4)}
	body    = rgb(0x17181c)
	// lamp points toward the main light, in the camera's space.
	lamp = space.Vector{X: -0.3, Y: -0.5, Z: -0.8}.Unit()
)

func rgb(hex uint32) space.Vector { return vector(paint.Hex(hex)) }

func vector(c color.NRGBA) space.Vector {
	return space.Vector{X: float64(c.R), Y: float64(c.G), Z: float64(c.B)}
}

// block is the layers from low to high along an axis, which move as one.
type block struct {
	placement
	axis      space.Vector
	low, high float64
}

// blocks cuts the cube where a layer is out of line, and lists the farthest part first.
func blocks(pose Pose, held placement) []block {
	twist := pose.Twist()
	if twist.Quarters == 0 {
		return []block{{held, space.Vector{Y: 1}, -1, 1}}
	}
	axis, _, _ := rigid.Axes(twist.Layer.Face)
	low, high := rigid.Slab(twist.Layer, pose.State.Size())
	parts := slices.DeleteFunc([]block{
		{held, axis, -1, low},
		{held.turned(axis, 90*twist.Quarters), axis, low, high},
		{held, axis, high, 1},
	}, func(b block) bool { return b.high <= b.low })
	eye := -held.centre.Dot(held.direction(axis))
	away := func(b block) float64 { return max(b.low-eye, eye-b.high) }
	slices.SortFunc(parts, func(a, b block) int { return cmp.Compare(away(b), away(a)) })
	return parts
}

// extent returns where the block begins and ends along one of the cube's directions.
func (b block) extent(direction space.Vector) (low, high float64) {
	switch direction.Dot(b.axis) {
	case 1:
		return b.low, b.high
	case -1:
		return -b.high, -b.low
	}
	return -1, 1
}

func (c *Camera) drawCube(pose Pose, held placement) {
	for _, b := range blocks(pose, held) {
		for face := range cube.B + 1 {
			c.drawSide(pose.State, b, face)
		}
	}
}

// drawSide casts a ray through each pixel of one side of a block.
func (c *Camera) drawSide(state cube.State, b block, face cube.Face) {
	normal, right, down := rigid.Axes(face)
	_, height := b.extent(normal)
	left, rightmost := b.extent(right)
	top, bottom := b.extent(down)
	origin := b.point(normal.Times(height))
	normal, right, down = b.direction(normal), b.direction(right), b.direction(down)
	slant := -normal.Dot(origin.Unit())
	if slant < 0.02 {
		return
	}
	at := func(u, v float64) space.Point { return c.project(origin.Plus(u, right).Plus(v, down)) }
	area := paint.Bounds(paint.Polygon{at(left, top), at(rightmost, top), at(rightmost, bottom), at(left, bottom)}).
		Inset(-1).Intersect(c.canvas.Rect)

	skin := c.surface(state, face, height == 1, normal, origin.Z/c.focal/math.Sqrt(slant))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			ray := space.Vector{X: float64(x) + 0.5 - c.middle.X, Y: float64(y) + 0.5 - c.middle.Y, Z: c.focal}
			hit := ray.Times(origin.Dot(normal)/ray.Dot(normal)).Plus(-1, origin)
			u, v := hit.Dot(right), hit.Dot(down)
			inside := roundedBox(u-(left+rightmost)/2, v-(top+bottom)/2, (rightmost-left)/2, (bottom-top)/2, 0.03)
			// Sides overlap a little, so that the room never shows through their seam.
			if cover := min(1, 0.9+inside/skin.pixel); cover > 0 {
				mix(c.canvas.Pix[c.canvas.PixOffset(x, y):], skin.colour(u, v), cover)
			}
		}
	}
}

func mix(pixel []uint8, colour space.Vector, share float64) {
	for k, value := range [3]float64{colour.X, colour.Y, colour.Z} {
		pixel[k] = uint8(float64(pixel[k])*(1-share) + share*min(0xff, value))
	}
}

// roundedBox returns how far a point is inside a box about the origin; outside is negative.
func roundedBox(x, y, halfWidth, halfHeight, radius float64) float64 {
	x, y = math.Abs(x)-halfWidth+radius, math.Abs(y)-halfHeight+radius
	if x > 0 && y > 0 {
		return radius - math.Sqrt(x*x+y*y)
	}
	return radius - max(x, y)
}

// surface is one lit side of the cube.
type surface struct {
	size  int
	tiles []space.Vector // none on a side that a turn has laid open
	// half and radius shape a tile, in cells; pixel is a pixel's width in the cube's units.
	half, radius, pixel float64
	gloss               space.Vector
}

func (c *Camera) surface(state cube.State, face cube.Face, outer bool, normal space.Vector, pixel float64) surface {
	light := c.look.Light
	s := surface{size: state.Size(), half: 0.435, radius: 0.1, pixel: pixel}
	s.gloss = space.Vector{X: light[0], Y: light[1], Z: light[2]}
	colours := vinyl
	if c.look.Stickerless {
		colours, s.half, s.radius = plastic, 0.482, 0.15
	}
	if !outer {
		return s
	}
	shade := 0.62 + 0.42*max(0, normal.Dot(lamp))
	for i := range s.size * s.size {
		tile := colours[state.At(int(face)*s.size*s.size+i)].Times(shade)
		s.tiles = append(s.tiles, light.on(tile))
	}
	return s
}

func (s *surface) colour(u, v float64) space.Vector {
	if s.tiles == nil {
		return body
	}
	cells := float64(s.size) / 2
	x, y := (u+1)*cells, (v+1)*cells
	column, row := max(0, min(s.size-1, int(x))), max(0, min(s.size-1, int(y)))
	x, y = x-float64(column)-0.5, y-float64(row)-0.5
	inside := roundedBox(x, y, s.half, s.half, s.radius)
	// A tile's rim is rounded: it catches the light at the top left, and falls into shade elsewhere.
	rim := max(0, 1-inside/0.06)
	tile := s.tiles[row*s.size+column].Times(1-0.05*(x+y)-0.14*rim*rim).Plus(max(0, 5-4*(u+v)-36*rim*(x+y)), s.gloss)
	share := min(1, max(0, 0.5+inside/(s.pixel*cells)))
	return body.Times(1-share).Plus(share, tile)
}
