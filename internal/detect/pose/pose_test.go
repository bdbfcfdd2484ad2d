package pose

import (
	"math"
	"testing"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

var lens = Lens{Centre: space.Point{X: 320, Y: 240}, Focal: 600, Stretch: 1}

// pinhole returns the pose of a cube ten half widths away that shows its top.
func pinhole(degrees float64) (p Pose) {
	axis := space.Vector{X: -1}
	for j, v := range []space.Vector{{X: 1}, space.Vector{Y: 1}.Turned(axis, degrees), space.Vector{Z: 1}.Turned(axis, degrees), {Z: 10}} {
		p[0][j], p[1][j], p[2][j] = (lens.Focal*v.X+lens.Centre.X*v.Z)/10, (lens.Focal*v.Y+lens.Centre.Y*v.Z)/10, v.Z/10
	}
	return p
}

// apart is the greatest distance, in pixels, between two poses' corners of one side.
func apart(a, b Pose, side Side) (worst float64) {
	p, q := a.Plane(side), b.Plane(side)
	for k, corner := range p.Corners() {
		worst = max(worst, corner.Sub(q.Corners()[k]).Len())
	}
	return worst
}

func TestAFitRecoversAPoseFromPoints(t *testing.T) {
	want, got := pinhole(30), pinhole(15)
	for range 4 {
		fit := NewFit(got, 0.01)
		for i := range 18 {
			v := Side(i/9).Point(float64(i%3-1), float64(i/3%3-1))
			fit.Point(v, want.Project(v), 1)
		}
		got = fit.Solve()
	}
	if off := apart(got, want, Front) + apart(got, want, Top); !(off < 0.1) {
		t.Errorf("%.2f pixels off", off)
	}
	if empty := NewFit(want, 0); empty.Solve() != want {
		t.Error("a fit with no observations moved")
	}
}

func TestTheDepthFollowsFromTheFront(t *testing.T) {
	want := pinhole(30)
	front := want.DepthScaled(0)
	for name, got := range map[string]Pose{"shape": front.DepthByShape(lens)[0], "perspective": front.DepthByPerspective(lens), "tilt": front.DepthByTilt(lens, Top, math.Pi/6)} {
		if off := apart(got, want, Top); !(off < 1) {
			t.Errorf("by %s: %.2f pixels off", name, off)
		}
	}
	if deep := want.DepthScaled(1.5); want.Anisotropy() > 1.02 || deep.Anisotropy() < 1.1 {
		t.Errorf("anisotropy %.2f for a cube, and %.2f for a box", want.Anisotropy(), deep.Anisotropy())
	}
	if top, bottom := want.Plane(Top), want.Plane(Bottom); !top.Plausible() || bottom.Plausible() {
		t.Error("the wrong side faces the camera")
	}
}
