// Package sim renders a hand-held cube as a webcam would see it, and plays the
// person who holds it. The demo and the end-to-end tests run on it.
package sim

import (
	"crypto/subtle"
	"encoding/binary"
	"image"
	"math"
	"math/rand/v2"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// Light is the room's light, as a gain on red, green and blue.
type Light [3]float64

// The usual lights. The zero Light is Daylight.
var (
	Daylight = Light{1, 1, 1}
	Lamp     = Light{1.06, 0.94, 0.74}
	Overcast = Light{0.8, 0.88, 0.98}
)

// Look fixes the room, the cube and the hands.
type Look struct {
	Seed uint64
	// Width and Height are 640 and 480 unless set.
	Width, Height int
	Stickerless   bool
	Light         Light
	// Pitch is how far the camera looks down on the cube, in degrees.
	Pitch float64
	// Grain adds a sensor's noise.
	Grain bool
}

// Pose is the cube at one moment, in the holder's frame.
type Pose struct {
	Time  time.Duration
	State cube.State
	// Move is under way from State if Progress, which runs up to 1, is above 0.
	Move     cube.Move
	Progress float64
	// Lowered runs from 0, held up, to 1, out of the picture.
	Lowered float64
}

// Camera faces the holder's B side and gives unmirrored pictures.
type Camera struct {
	look   Look
	room   *image.RGBA
	hands  [2]hand
	phases [6]float64
	grain  []byte
	canvas *paint.Canvas
	middle space.Point
	focal  float64
	// reach is half the cube's width in pixels.
	reach float64
}

// distance is how far the cube is from the camera, in half widths of the cube.
const distance = 8.0

// NewCamera sets up a room.
func NewCamera(look Look) *Camera {
	if look.Width == 0 || look.Height == 0 {
		look.Width, look.Height = 640, 480
	}
	if look.Light == (Light{}) {
		look.Light = Daylight
	}
	rng := rand.New(rand.NewPCG(look.Seed, 1))
	width, height := float64(look.Width), float64(look.Height)
	c := &Camera{
		look: look, canvas: paint.NewCanvas(width, height),
		middle: space.Pt(width/2, 0.46*height), reach: 0.175 * min(width, height),
	}
	c.focal = c.reach * (distance - 1)
	person := newPerson(rng)
	c.room = drawRoom(rng, width, height, person)
	c.hands = [2]hand{newHand(person, c.reach, -1), newHand(person, c.reach, 1)}
	for _, picture := range []*image.RGBA{c.room, c.hands[0].back, c.hands[0].front, c.hands[1].back, c.hands[1].front} {
		look.Light.shine(picture)
	}
	for i := range c.phases {
		c.phases[i] = 2 * math.Pi * rng.Float64()
	}
	if look.Grain {
		c.grain = make([]byte, 2*len(c.room.Pix))
		for i := 0; i < len(c.grain); i += 4 {
			binary.LittleEndian.PutUint32(c.grain[i:], rng.Uint32()&0x030303)
		}
	}
	return c
}

func (l Light) shine(picture *image.RGBA) {
	for i := 0; i < len(picture.Pix); i += 4 {
		for k, gain := range l {
			picture.Pix[i+k] = uint8(min(float64(picture.Pix[i+3]), gain*float64(picture.Pix[i+k])))
		}
	}
}

// Render returns the picture of a pose. The next call draws over it.
func (c *Camera) Render(pose Pose) *image.RGBA {
	copy(c.canvas.Pix, c.room.Pix)
	held := c.hold(pose)
	centre := c.project(held.centre)
	// The hands open to let a move through.
	opening := 0.42 * c.reach * math.Sqrt(math.Sin(math.Pi*min(1, pose.Progress)))
	for _, h := range c.hands {
		c.canvas.Place(h.back, h.place(centre, opening))
	}
	c.drawCube(pose, held)
	for _, h := range c.hands {
		c.canvas.Place(h.front, h.place(centre, opening))
	}
	c.addGrain(pose.Time)
	return c.canvas.RGBA
}

// addGrain scrambles each colour's lowest bits, which is quick and cannot overflow.
func (c *Camera) addGrain(now time.Duration) {
	if c.grain != nil {
		start := rand.New(rand.NewPCG(c.look.Seed, uint64(now))).IntN(len(c.room.Pix) / 4)
		subtle.XORBytes(c.canvas.Pix, c.canvas.Pix, c.grain[4*start:][:len(c.room.Pix)])
	}
}

// placement is where a body is in the camera's space: x to the right of the
// picture, y down and z away.
type placement struct{ centre, x, y, z space.Vector }

func (p placement) direction(v space.Vector) space.Vector {
	return p.x.Times(v.X).Plus(v.Y, p.y).Plus(v.Z, p.z)
}

func (p placement) point(v space.Vector) space.Vector { return p.centre.Plus(1, p.direction(v)) }

// turned returns the placement after a turn about one of the body's own directions.
func (p placement) turned(axis space.Vector, degrees float64) placement {
	about := p.direction(axis)
	return placement{p.centre, p.x.Turned(about, degrees), p.y.Turned(about, degrees), p.z.Turned(about, degrees)}
}

// hold places the cube in hands that are never quite still.
func (c *Camera) hold(pose Pose) placement {
	sway := func(i int, hertz float64) float64 {
		angle := 2*math.Pi*hertz*pose.Time.Seconds() + c.phases[i]
		return 0.8*math.Sin(angle) + 0.2*math.Sin(2.7*angle)
	}
	drop := pose.Lowered * (float64(c.look.Height)/c.reach + 1)
	upright := placement{
		centre: space.Vector{X: 0.16 * sway(0, 0.11), Y: 0.09*sway(1, 0.14) + drop, Z: distance + 0.1*sway(2, 0.07)},
		x:      space.Vector{X: -1}, y: space.Vector{Y: -1}, z: space.Vector{Z: 1},
	}
	return upright.turned(space.Vector{X: 1}, c.look.Pitch+3*sway(3, 0.13)).
		turned(space.Vector{Y: 1}, 5*sway(4, 0.09)).turned(space.Vector{Z: 1}, 3*sway(5, 0.1))
}

func (c *Camera) project(v space.Vector) space.Point {
	return c.middle.Plus(c.focal/v.Z, space.Pt(v.X, v.Y))
}

// Front returns the true corners of the B face of a cube at rest, clockwise from
// the one that it shares with U and R.
func (c *Camera) Front(pose Pose) (corners [4]space.Point) {
	held := c.hold(pose)
	for i, corner := range [4]space.Vector{{X: 1, Y: 1, Z: -1}, {X: -1, Y: 1, Z: -1}, {X: -1, Y: -1, Z: -1}, {X: 1, Y: -1, Z: -1}} {
		corners[i] = c.project(held.point(corner))
	}
	return corners
}

// Sticker returns where in the picture the sticker that began the pose's move at
// a position now is, whether or not it can be seen.
func (c *Camera) Sticker(pose Pose, position int) space.Point {
	size := pose.State.Size()
	point := space.From(geometry.Of(size).Points[position]).Times(1 / float64(size))
	for _, b := range blocks(pose, c.hold(pose)) {
		if depth := point.Dot(b.axis); b.low <= depth && depth <= b.high {
			return c.project(b.point(point))
		}
	}
	panic("sim: a sticker is in no layer")
}
