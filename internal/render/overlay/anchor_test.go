package overlay

import (
	"encoding/json"
	"image"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

const frameTime = time.Second / 30

func squareAt(x float64) quad {
	return quad{space.Pt(x, 100), space.Pt(x+160, 100), space.Pt(x+160, 260), space.Pt(x, 260)}
}

func TestTheAnchorCalmsJitterAndKeepsUpWithMotion(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	a := newAnchor(image.Pt(640, 480), viewpoint.Facing)
	var jitter, shown float64
	for frame := range 300 {
		x := rng.NormFloat64()
		a.follow(squareAt(x), nil, time.Duration(frame)*frameTime)
		jitter, shown = jitter+math.Abs(x), shown+math.Abs(a.outline[0].X)
	}
	if shown > 0.5*jitter {
		t.Errorf("%.0f%% of the jitter shows", 100*shown/jitter)
	}
	for frame := range 30 {
		x := 10 * float64(frame) // across the picture in two seconds
		a.follow(squareAt(x), nil, time.Duration(300+frame)*frameTime)
		if lag := x - a.outline[0].X; lag > 4 {
			t.Fatalf("the outline is %.1f pixels behind", lag)
		}
	}
}

func TestTheAnchorBridgesAShortLossAndThenFades(t *testing.T) {
	a := newAnchor(image.Pt(640, 480), viewpoint.Facing)
	a.follow(squareAt(0), nil, time.Second)
	if brief, long := a.opacity(time.Second+5*frameTime), a.opacity(2*time.Second); brief != 1 || long != 0 {
		t.Errorf("opacity is %v after five frames and %v after a second", brief, long)
	}
}

func TestASideIsMarkedOnlyWhereItIsSeen(t *testing.T) {
	front := squareAt(240)
	top := quad{space.Pt(262, 50), space.Pt(388, 50), front[1], front[0]}
	for at, farEdge := range map[viewpoint.Viewpoint]space.Vector{viewpoint.Facing: {Y: 1, Z: 1}, viewpoint.Shared: {Y: 1, Z: -1}} {
		a := newAnchor(image.Pt(640, 480), at)
		a.follow(front, []quad{front}, 0)
		if a.pose().facing(cube.U) {
			t.Errorf("viewpoint %v: the top is marked though it was not seen", at)
		}
		a.follow(front, []quad{front, top}, frameTime)
		p := a.pose()
		if drawn := p.project(farEdge); !p.facing(cube.U) || drawn.Sub(space.Pt(325, 50)).Len() > 1 {
			t.Errorf("viewpoint %v: the top's far edge is drawn at %.1f (in view: %v)", at, drawn, p.facing(cube.U))
		}
	}
}

func TestNoOutlinePoseOrPictureSizeBreaksTheDrawing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side, coordinate := rapid.IntRange(1, 200), rapid.OneOf(rapid.Float64Range(-100, 300), rapid.Float64())
		source := image.Pt(side.Draw(t, "width"), side.Draw(t, "height"))
		var front detect.Face
		for i := range front.Corners {
			front.Corners[i] = space.Point{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y")}
		}
		view := coach.View{
			Phase: coach.Solving, Front: &front, Size: rapid.IntRange(0, 7).Draw(t, "size"), Prompt: "Turn", Steadiness: 0.5,
			Next: cube.Moves{cube.Wide(cube.Face(rapid.IntRange(0, 5).Draw(t, "face")), 1)},
		}
		if rapid.Bool().Draw(t, "tracked") {
			odd := rapid.OneOf(coordinate, rapid.Just(math.NaN()))
			pose := rigid.Upright(front.Corners[0], odd.Draw(t, "scale"), rapid.Float64Range(0, 2).Draw(t, "nearness")).
				Rotated(space.Vector{X: odd.Draw(t, "angle"), Y: 1})
			view.Pose, view.Piece = &pose, []int{-1, 4, 13, 22, 200}
		}
		picture := image.NewRGBA(image.Rectangle{Max: source})
		view.Viewpoint = rapid.SampledFrom(viewpoints).Draw(t, "viewpoint")
		list := New(Options{}).Shapes(source, Scene{View: view, Source: source})
		if _, err := json.Marshal(list); err != nil {
			t.Fatal(err)
		}
		new(paint.Rasteriser).Draw(picture, list)
		if min(source.X, source.Y) > 20 && covered(picture) == 0 {
			t.Fatal("nothing was drawn")
		}
	})
}
