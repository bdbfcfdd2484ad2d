package sim

import (
	"image"
	"math"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// hand is drawn once, in two pictures that go behind and in front of the cube.
type hand struct {
	back, front *image.RGBA
	// centre is where the cube's centre falls in those pictures.
	centre space.Point
	// side is -1 on the left of the picture and 1 on the right.
	side, reach float64
	// near are the fingers on the camera's side of the cube, and skin their colour in the room's light.
	near [][]joint
	skin space.Vector
}

// joint is a ball on a limb, in half widths of the cube from its centre, for the
// hand on the right.
type joint struct{ x, y, radius float64 }

var (
	thumb   = []joint{{1.5, 0.6, 0.36}, {1.25, -0.1, 0.25}, {0.8, -0.45, 0.19}}
	palm    = []joint{{2.05, 1.9, 0.44}, {1.85, 1.25, 0.45}, {1.62, 0.55, 0.56}, {1.6, 0.15, 0.46}}
	sleeve  = []joint{{2.14, 2.15, 0.56}, {2.5, 3.2, 0.72}, {3, 5.4, 0.85}}
	fingers = [][]joint{
		{{1.88, 0.98, 0.17}, {1.52, 0.92, 0.16}, {1.2, 0.95, 0.135}},
		{{1.96, 0.66, 0.19}, {1.52, 0.52, 0.185}, {1.09, 0.58, 0.155}},
		{{1.97, 0.32, 0.2}, {1.52, 0.1, 0.195}, {1.06, 0.16, 0.165}},
		{{1.88, -0.02, 0.2}, {1.5, -0.32, 0.19}, {1.08, -0.3, 0.16}},
	}
)

// nearThumb is a thumb as its owner sees it, in front of the cube.
var nearThumb = []joint{{1.8, 0.95, 0.36}, {1.45, 0.55, 0.27}, {1.14, 0.2, 0.21}}

func newHand(look Look, p person, reach, side float64) hand {
	const width, above, below = 4.0, 1.0, 5.4
	h := hand{side: side, reach: reach, centre: space.Pt((1-side)/2*width*reach, above*reach), near: fingers}
	h.back = paint.NewCanvas(width*reach, (above+below)*reach).RGBA
	h.front = paint.NewCanvas(width*reach, (above+1.3)*reach).RGBA
	far := [][]joint{thumb}
	if look.Viewpoint == viewpoint.Shared {
		h.near, far = [][]joint{nearThumb}, fingers
	}
	for _, finger := range far {
		h.drawLimb(h.back, finger, vector(p.skin), false)
	}
	h.drawLimb(h.back, palm, vector(p.skin), false)
	h.drawLimb(h.back, sleeve, vector(p.jumper), false)
	for _, finger := range h.near {
		h.drawLimb(h.front, finger, vector(p.skin), true)
	}
	h.skin = look.Light.on(vector(p.skin))
	return h
}

func (h hand) place(cubeCentre space.Point, opening float64) space.Point {
	return space.Pt(cubeCentre.X+h.side*opening, cubeCentre.Y).Plus(-1, h.centre)
}

// drawLimb shades a chain of tapering tubes. A rooted limb fades into what is
// behind its first joint.
func (h hand) drawLimb(picture *image.RGBA, joints []joint, colour space.Vector, rooted bool) {
	var balls []paint.Polygon
	for _, j := range joints {
		balls = append(balls, paint.Disc(h.centre.Plus(h.reach, space.Pt(h.side*j.x, j.y)), h.reach*j.radius+1))
	}
	area := paint.Bounds(balls...).Intersect(picture.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			at := space.Pt(h.side*(float64(x)-h.centre.X)/h.reach, (float64(y)-h.centre.Y)/h.reach)
			offset, radius := nearest(joints, at)
			cover := min(1, 0.5+(radius-offset.Len())*h.reach/1.5)
			if rooted {
				cover *= min(1, max(0, (joints[0].x+0.1-at.X)/0.35))
			}
			if cover <= 0 {
				continue
			}
			out := space.Vector{X: h.side * offset.X / radius, Y: offset.Y / radius}
			out.Z = -math.Sqrt(max(0, 1-out.Dot(out)))
			pixel := picture.Pix[picture.PixOffset(x, y):]
			mix(pixel, colour.Times(0.7+0.32*out.Dot(lamp)), cover)
			pixel[3] += uint8(math.Ceil(cover * float64(0xff-pixel[3])))
		}
	}
}

// nearest returns the step to a point from the limb's middle line, and the limb's radius there.
func nearest(joints []joint, at space.Point) (offset space.Point, radius float64) {
	best := math.Inf(1)
	for i, b := range joints[1:] {
		a := joints[i]
		bone, from := space.Pt(b.x-a.x, b.y-a.y), space.Pt(at.X-a.x, at.Y-a.y)
		t := min(1, max(0, (from.X*bone.X+from.Y*bone.Y)/(bone.X*bone.X+bone.Y*bone.Y)))
		step, r := from.Plus(-t, bone), a.radius+t*(b.radius-a.radius)
		if share := (step.X*step.X + step.Y*step.Y) / (r * r); share < best {
			best, offset, radius = share, step, r
		}
	}
	return offset, radius
}
