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
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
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
	// Viewpoint says whether the camera films the holder's B side or their F side.
	Viewpoint viewpoint.Viewpoint
	// The cube is held at three angles, in degrees. Pitch brings its top into view, Yaw
	// the side on the right of the picture, and Roll tips it anticlockwise.
	Pitch, Yaw, Roll float64
	// Shutter is how long each picture is exposed, which blurs a layer in motion.
	Shutter time.Duration
	// Spare, unless it is the zero State, is a second cube that lies on the desk.
	Spare cube.State
	// Grain adds a sensor's noise.
	Grain bool
}

// Camera gives unmirrored pictures.
type Camera struct {
	look   Look
	room   *image.RGBA
	hands  [2]hand
	phases [6]float64
	grain  []byte
	canvas *paint.Canvas
	// exposure sums the samples of a blurred picture.
	exposure []uint16
	middle   space.Point
	focal    float64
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
	c.room = drawRoom(rng, look, person)
	c.hands = [2]hand{newHand(look, person, c.reach, -1), newHand(look, person, c.reach, 1)}
	for _, picture := range []*image.RGBA{c.room, c.hands[0].back, c.hands[0].front, c.hands[1].back, c.hands[1].front} {
		look.Light.shine(picture)
	}
	if look.Spare.Size() > 0 {
		c.addSpare()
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

// addSpare makes the spare cube part of the room, below the one in hand and half its size.
func (c *Camera) addSpare() {
	const depth = 2 * distance
	below := 0.42 * float64(c.look.Height) / c.focal * depth
	copy(c.canvas.Pix, c.room.Pix)
	c.drawCube(Pose{State: c.look.Spare}, c.tilted(space.Vector{X: -0.5, Y: below, Z: depth}, 0, 14, 0))
	copy(c.room.Pix, c.canvas.Pix)
}

func (l Light) on(colour space.Vector) space.Vector {
	return space.Vector{X: colour.X * l[0], Y: colour.Y * l[1], Z: colour.Z * l[2]}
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
	if samples := c.blurSamples(pose); samples > 1 {
		c.expose(pose, samples)
	} else {
		c.draw(pose)
	}
	c.addGrain(pose.Time)
	return c.canvas.RGBA
}

func (c *Camera) draw(pose Pose) {
	copy(c.canvas.Pix, c.room.Pix)
	held := c.hold(pose)
	centre := c.project(held.centre)
	// Hands that keep clear of the stickers open to let a move through.
	opening := 0.42 * c.reach * math.Sqrt(math.Sin(math.Pi*min(1, pose.Progress)))
	if pose.Cover > 0 && !pose.Move.IsRotation() {
		opening = 0
	}
	for _, h := range c.hands {
		c.canvas.Place(h.back, h.place(centre, opening))
	}
	c.drawCube(pose, held)
	for _, h := range c.hands {
		if pose.Cover > 0 {
			c.drawFingers(h, pose, held, centre.Add(space.Pt(h.side*opening, 0)))
		} else {
			c.canvas.Place(h.front, h.place(centre, opening))
		}
	}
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
	centre := space.Vector{X: 0.16 * sway(0, 0.11), Y: 0.09*sway(1, 0.14) + drop, Z: distance + 0.1*sway(2, 0.07)}
	return c.tilted(centre, c.look.Pitch+3*sway(3, 0.13), c.look.Yaw+5*sway(4, 0.09), c.look.Roll+3*sway(5, 0.1))
}

// tilted places a cube with the viewpoint's front toward the camera, but for three angles as in Look.
func (c *Camera) tilted(centre space.Vector, pitch, yaw, roll float64) placement {
	front, right, _ := rigid.Axes(c.look.Viewpoint.Front())
	upright := placement{centre: centre, x: space.Vector{X: right.X}, y: space.Vector{Y: -1}, z: space.Vector{Z: -front.Z}}
	return upright.turned(right.Times(-1), pitch).turned(space.Vector{Y: 1}, yaw).turned(front.Times(-1), roll)
}

func (c *Camera) project(v space.Vector) space.Point {
	return c.middle.Plus(c.focal/v.Z, space.Pt(v.X, v.Y))
}
