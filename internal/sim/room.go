package sim

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"golang.org/x/image/draw"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

type person struct{ skin, jumper color.NRGBA }

func newPerson(rng *rand.Rand) person {
	return person{pick(rng, 0xeec0a0, 0xd29c74, 0x96603e), pick(rng, 0x41506b, 0x56606a, 0x5c4a62, 0x3c5a5c)}
}

func pick(rng *rand.Rand, colours ...uint32) color.NRGBA {
	return paint.Hex(colours[rng.IntN(len(colours))])
}

// The room is drawn on a small stage and then enlarged, which puts it out of focus.
const stageWidth, stageHeight = 320, 180

func drawRoom(rng *rand.Rand, look Look, p person) *image.RGBA {
	width, height := float64(look.Width), float64(look.Height)
	stage := paint.NewCanvas(stageWidth, stageHeight)
	stage.Fill(pick(rng, 0xe2d6c4, 0xcfd8d2, 0xd9d4dc), paint.Box(0, 0, stageWidth, stageHeight, 0))
	stage.Fill(paint.Hex(0xa48c74), paint.Box(0, 150, stageWidth, 30, 0))
	drawWindow(stage)
	drawPlant(stage, rng, space.Pt(62, 122))
	drawShelves(stage, rng)
	if look.Viewpoint == viewpoint.Facing {
		drawTorso(stage, p)
	}
	if look.Viewpoint == viewpoint.Shared || look.Spare.Size() > 0 {
		drawDesk(stage)
	}
	soften(stage.RGBA)

	scale := max(width/stageWidth, height/stageHeight)
	cut := image.Pt(int(stageWidth-width/scale)/2, int(stageHeight-height/scale)/2)
	room := paint.NewCanvas(width, height).RGBA
	draw.BiLinear.Scale(room, room.Rect, stage.RGBA, image.Rectangle{cut, stage.Rect.Max.Sub(cut)}, draw.Src, nil)
	return room
}

func drawWindow(c *paint.Canvas) {
	frame := paint.Hex(0xf8f5ee)
	c.Fill(frame, paint.Box(8, 8, 84, 108, 2))
	c.Fill(paint.Hex(0xcfe6f6), paint.Box(13, 13, 74, 98, 0))
	c.Fill(paint.Hex(0xb2cfb0), paint.Disc(space.Pt(32, 92), 18), paint.Disc(space.Pt(62, 88), 22), paint.Box(13, 92, 74, 19, 0))
	c.Fill(frame, paint.Box(48, 10, 4, 104, 0), paint.Box(10, 56, 80, 3, 0), paint.Box(2, 111, 96, 7, 1))
}

func drawPlant(c *paint.Canvas, rng *rand.Rand, root space.Point) {
	for leaf := range 11 {
		sin, cos := math.Sincos((float64(leaf)-5)*0.22 + 0.1*rng.Float64())
		along := space.Pt(sin, -cos)
		length := 30 + 22*rng.Float64()
		waist := root.Plus(0.65*length, along)
		c.Fill(pick(rng, 0x4c7a52, 0x5f9060, 0x3e6848),
			paint.Polygon{root, waist.Plus(4.5, along.Normal()), root.Plus(length, along), waist.Plus(-4.5, along.Normal())})
	}
	c.Fill(paint.Hex(0xb87c5c), paint.Polygon{
		root.Plus(1, space.Pt(-15, -2)), root.Plus(1, space.Pt(15, -2)), root.Plus(1, space.Pt(11, 32)), root.Plus(1, space.Pt(-11, 32)),
	})
}

func drawShelves(c *paint.Canvas, rng *rand.Rand) {
	for _, y := range []float64{48, 94, 140} {
		for x := 232.0; x < stageWidth; {
			width, height := 4+4*rng.Float64(), 20+11*rng.Float64()
			if rng.IntN(7) > 0 {
				c.Fill(pick(rng, 0x9c5c50, 0x56708c, 0xd0b078, 0x6c8870, 0xece4d4, 0x4c4c5c), paint.Box(x, y-height, width, height, 1))
			}
			x += width + 0.6
		}
		c.Fill(paint.Faded(paint.Hex(0), 0.12), paint.Box(228, y+4, 100, 4, 2))
		c.Fill(paint.Hex(0x94704c), paint.Box(226, y, 100, 4, 1))
	}
}

func drawDesk(c *paint.Canvas) {
	const top = 138
	c.Fill(paint.Hex(0x8f7d6c), paint.Box(0, top, stageWidth, stageHeight-top, 0))
	for y := top + 0.0; y < stageHeight; y += 11 {
		c.Fill(paint.Faded(paint.Hex(0), 0.1), paint.Box(0, y, stageWidth, 1.5, 0))
	}
}

func drawTorso(c *paint.Canvas, p person) {
	const middle = stageWidth / 2
	shadow := paint.Faded(paint.Hex(0), 0.18)
	c.Fill(p.jumper, paint.Box(middle-66, 22, 132, 220, 36))
	for _, side := range []float64{-1, 1} {
		c.Fill(p.jumper, paint.Line(34, space.Pt(middle+side*54, 50), space.Pt(middle+side*72, 120), space.Pt(middle+side*78, 190))...)
		c.Fill(shadow, paint.Line(4, space.Pt(middle+side*50, 84), space.Pt(middle+side*56, 190))...)
	}
	c.Fill(shadow, paint.Arc(space.Pt(middle, 19), 24, 10, 170))
	neck := paint.Box(middle-18, -30, 36, 67, 17)
	c.Fill(p.skin, neck)
	c.Fill(shadow, neck)
	c.Fill(p.skin, paint.Disc(space.Pt(middle, -17), 29))
}

// soften blurs the stage a little, and darkens it toward the corners as a lens does.
func soften(stage *image.RGBA) {
	sharp := append([]uint8(nil), stage.Pix...)
	for y := range stageHeight {
		for x := range stageWidth {
			out := math.Hypot(float64(x)/stageWidth-0.42, float64(y)/stageHeight-0.4)
			for k := range 3 {
				sum := 0
				for n := range 9 {
					near := stage.PixOffset(min(stageWidth-1, max(0, x+n%3-1)), min(stageHeight-1, max(0, y+n/3-1)))
					sum += int(sharp[near+k])
				}
				stage.Pix[stage.PixOffset(x, y)+k] = uint8(float64(sum) / 9 * (1 - 0.5*out*out))
			}
		}
	}
}
