package rigid

import (
	"math"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// Pose places a cube, which spans -1 to 1, before a camera that is aimed at it.
// In the camera's frame x runs to the right of the picture, y up and z toward the
// lens, so a cube whose axes are the same shows its F face, upright.
type Pose struct {
	// X, Y and Z are the cube's axes in the camera's frame.
	X, Y, Z space.Vector
	// Centre is where the cube's centre lies in the picture, and Scale the number
	// of pixels in half its width at that depth.
	Centre space.Point
	Scale  float64
	// Nearness is half the cube's width over its distance. At 0 there is no perspective.
	Nearness float64
}

// Upright returns the pose of a cube that shows its F face squarely.
func Upright(centre space.Point, scale, nearness float64) Pose {
	return Pose{space.Vector{X: 1}, space.Vector{Y: 1}, space.Vector{Z: 1}, centre, scale, nearness}
}

// Direction takes a vector from the cube's frame to the camera's.
func (p *Pose) Direction(v space.Vector) space.Vector {
	return p.X.Times(v.X).Plus(v.Y, p.Y).Plus(v.Z, p.Z)
}

// Project returns where a point of the cube lies in the picture.
func (p *Pose) Project(v space.Vector) space.Point {
	seen := p.Direction(v)
	return p.Centre.Plus(p.Scale/(1-p.Nearness*seen.Z), space.Pt(seen.X, -seen.Y))
}

// Frontality is about the cosine of the angle at which a face is seen. It is
// negative for one that looks away.
func (p *Pose) Frontality(face cube.Face) float64 {
	normal, _, _ := Axes(face)
	return (p.Direction(normal).Z - p.Nearness) / (1 - p.Nearness)
}

// Rotated returns the pose turned about the cube's centre by a rotation vector in
// the camera's frame: anticlockwise about it, by its length in radians.
func (p Pose) Rotated(by space.Vector) Pose {
	angle := by.Length()
	if angle == 0 {
		return p
	}
	axis := by.Times(1 / angle)
	sin, cos := math.Sincos(angle)
	for _, v := range [...]*space.Vector{&p.X, &p.Y, &p.Z} {
		*v = v.Times(cos).Plus(sin, axis.Cross(*v)).Plus((1-cos)*v.Dot(axis), axis)
	}
	return p
}

// Regripped returns the pose that looks the same once the cube's state has been
// rotated into a grip.
func (p Pose) Regripped(g grip.Grip) Pose {
	axes := [6]space.Vector{cube.U: p.Y, cube.R: p.X, cube.F: p.Z, cube.D: p.Y.Times(-1), cube.L: p.X.Times(-1), cube.B: p.Z.Times(-1)}
	p.X, p.Y, p.Z = axes[g[cube.R]], axes[g[cube.U]], axes[g[cube.F]]
	return p
}

// Alignment is the sum of the cosines between like axes of two poses: 3 if they agree.
func (p *Pose) Alignment(other *Pose) float64 {
	return p.X.Dot(other.X) + p.Y.Dot(other.Y) + p.Z.Dot(other.Z)
}

// Angle is that of the rotation from one pose to another, in radians.
func (p *Pose) Angle(other *Pose) float64 {
	return math.Acos(max(-1, min(1, (p.Alignment(other)-1)/2)))
}

// Twist is the one layer, or block of layers, that is out of line.
type Twist struct {
	// Layer is a clockwise quarter turn of those layers. It is the zero Move if there are none.
	Layer cube.Move
	// Quarters says how far they have gone, clockwise.
	Quarters float64
}

// Twisted returns the pose of the layers that are out of line.
func (p Pose) Twisted(t Twist) Pose {
	normal, _, _ := Axes(t.Layer.Face)
	return p.Rotated(p.Direction(normal).Times(-t.Quarters * math.Pi / 2))
}

// Layers lists a clockwise quarter turn of each block that people turn on a size
// of cube: the faces first, then any wide blocks and inner layers.
func Layers(size int) (layers cube.Moves) {
	for face := cube.U; face <= cube.B; face++ {
		layers = append(layers, cube.Turn(face, 1))
	}
	for face := cube.U; face <= cube.B; face++ {
		switch {
		case size == 4:
			layers = append(layers, cube.Wide(face, 1), cube.Move{Face: face, First: 2, Last: 2, Quarters: 1})
		case size == 3 && face <= cube.F:
			layers = append(layers, cube.Move{Face: face, First: 2, Last: -2, Quarters: 1})
		}
	}
	return layers
}

// Roll is about the angle, in radians, by which a pose lies anticlockwise from another about its own z axis.
func (p *Pose) Roll(from *Pose) float64 {
	return math.Atan2(p.X.Dot(from.Y)-p.Y.Dot(from.X), p.X.Dot(from.X)+p.Y.Dot(from.Y))
}

// Blended moves a pose's axes a share of the way to another's. They shrink a little, so it serves only as a reference.
func (p Pose) Blended(share float64, to *Pose) Pose {
	p.X, p.Y, p.Z = p.X.Times(1-share).Plus(share, to.X), p.Y.Times(1-share).Plus(share, to.Y), p.Z.Times(1-share).Plus(share, to.Z)
	return p
}
