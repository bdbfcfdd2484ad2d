package grid

import (
	"math"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect/detecttest"
	"github.com/cubecoach/cubecoach/internal/detect/pose"
)

// over lays a 3×3 grid on a board, shifted to the right by some cells.
func over(b detecttest.Board, shift float64) Cube {
	centre := b.Place(1.5+shift, 1.5)
	return Place(b.Pyramid(), pose.Flat(centre, b.Place(3+shift, 1.5).Sub(centre), b.Place(1.5+shift, 3).Sub(centre)), 3, 1)
}

func face(letters string) detecttest.Board { return detecttest.Stickered(3, 50, 12, letters) }

func TestRamp(t *testing.T) {
	for x, want := range map[float64]float64{5: 0.5, 3: 0.75, 1: 1, math.NaN(): 0.5} {
		if got := (Ramp{From: 4, To: 2, Floor: 0.5}).At(x); got != want {
			t.Errorf("at %v: got %v, want %v", x, got, want)
		}
	}
}

func TestRefineDrawsAGridOntoStickersOrHoles(t *testing.T) {
	for name, b := range map[string]detecttest.Board{"stickers": face(detecttest.Scrambled), "holes": detecttest.Seamless("G")} {
		c := over(b, 0.15)
		c.Refine(b.Pyramid(), 4)
		if off := c.Front().Plane.At(0, 0).Sub(b.Place(1.5, 1.5)).Len(); off > 1 || c.Front().Quality() < Fair {
			t.Errorf("%s: %.1f pixels off, with quality %.2f", name, off, c.Front().Quality())
		}
	}
}

func TestAGridOneColumnOutSeesStickersPastItsEdge(t *testing.T) {
	c := over(face(detecttest.Scrambled), 1)
	if f := c.Front(); f.OuterQuality(pose.Left) < Clear || f.OuterQuality(pose.Right) > Hopeless || f.WeakestLine() > Faint {
		t.Errorf("left %.2f, right %.2f, weakest line %.2f", f.OuterQuality(pose.Left), f.OuterQuality(pose.Right), f.WeakestLine())
	}
}

func TestAShiftedRowIsNotInLine(t *testing.T) {
	b := face(detecttest.Scrambled)
	whole := over(b, 0)
	b.Box(detecttest.BlackBody, 0, 0, 3, 1, 0)
	for i := range 3 {
		b.Box(detecttest.Spelt("BGY")(i), float64(i)-0.3, 0.08, 0.84, 0.84, 0.1)
	}
	if turning := over(b, 0); whole.Front().LayersAligned() < 0.9 || turning.Front().LayersAligned() > 0.5 {
		t.Errorf("%.2f at rest, %.2f in mid-turn", whole.Front().LayersAligned(), turning.Front().LayersAligned())
	}
}

func TestMotionFadesWithTimeAndNotWithFrames(t *testing.T) {
	after := func(frames int) float64 {
		before, now := over(face("RRRGGGGGG"), 0), over(face("G"), 0)
		now.MeasureMotion(&before, time.Second)
		for range frames {
			before, now = now, over(face("G"), 0)
			now.MeasureMotion(&before, 100*time.Millisecond/time.Duration(frames))
		}
		return now.Front().Motion
	}
	if after(0) != 1 || after(1) > 0.4 || math.Abs(after(1)-after(6)) > 1e-6 {
		t.Errorf("%v at once; a tenth of a second later, %v by one frame and %v by six", after(0), after(1), after(6))
	}
}
