//go:build cgo

package pipeline

import (
	"bytes"
	"image"
	"testing"
	"time"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/render/overlay"
	"github.com/cubecoach/cubecoach/internal/sim"
)

const frameTime = time.Second / 15

// rig is a pipeline that knows the cube, and a person who obeys it.
type rig struct {
	*Pipeline
	t      *testing.T
	camera *sim.Camera
	holder *sim.Holder
	flip   bool
	clock  time.Duration
}

func newRig(t *testing.T, options Options) *rig {
	t.Helper()
	scramble, err := cube.ParseMoves("R U' L2 D", 3)
	if err != nil {
		t.Fatal(err)
	}
	state := cube.Solved(3).Apply(scramble...)
	options.Coach.From = &cube.Reading{State: state, Scheme: "URFDLB"}
	r := &rig{Pipeline: New(options), t: t, holder: sim.NewHolder(state, sim.Habits{})}
	r.resize(320, 240)
	t.Cleanup(r.Close)
	return r
}

func (r *rig) resize(width, height int) {
	r.camera = sim.NewCamera(sim.Look{Width: width, Height: height, Pitch: 20})
}

// until plays frames until done, which may call Picture, is satisfied.
func (r *rig) until(done func(Event) bool) (event Event) {
	r.t.Helper()
	frame := gocv.NewMat()
	defer frame.Close()
	for range 1500 {
		r.clock += frameTime
		view := r.View()
		picture := r.camera.Render(r.holder.Pose(r.clock, sim.Instruction{Step: view.Step, Moves: view.Next}))
		rgba, err := gocv.NewMatFromBytes(picture.Rect.Dy(), picture.Rect.Dx(), gocv.MatTypeCV8UC4, picture.Pix)
		if err != nil {
			r.t.Fatal(err)
		}
		gocv.CvtColor(rgba, &frame, gocv.ColorRGBAToBGR)
		rgba.Close()
		if r.flip {
			gocv.Flip(frame, &frame, flipSideways)
		}
		if event, err = r.Step(r.t.Context(), frame, r.clock); err != nil {
			r.t.Fatal(err)
		}
		if done(event) {
			return event
		}
		if r.options.Live && len(view.Next) == 0 {
			time.Sleep(frameTime / 4) // leave the search some of the processor
		}
	}
	r.t.Fatalf("stuck at %+v", event)
	return event
}

func (r *rig) finish() Event {
	r.t.Helper()
	event := r.until(func(e Event) bool { return e.Phase == coach.Solved })
	if !r.holder.State().IsSolved() {
		r.t.Fatalf("said solved of %v", r.holder.State())
	}
	return event
}

func oneTurnMade(e Event) bool { return e.Made == 1 && e.Next != "" }

func TestBackgroundSearchesLeadToSolved(t *testing.T) { newRig(t, Options{Live: true}).finish() }

func TestACorruptFrameIsCountedAndChangesNothing(t *testing.T) {
	r := newRig(t, Options{})
	before := r.until(oneTurnMade)
	empty, grey := gocv.NewMat(), gocv.NewMatWithSize(240, 320, gocv.MatTypeCV8UC1)
	defer empty.Close()
	defer grey.Close()
	for i, frame := range []gocv.Mat{empty, grey, {}} {
		event, err := r.Step(t.Context(), frame, r.clock)
		if err != nil || event.Skipped == "" || event.Frame != before.Frame+1+i || event.Step != before.Step || event.Cue != "" {
			t.Errorf("got %+v and %v after %+v", event, err, before)
		}
		if picture := r.Picture(); picture.Empty() {
			t.Error("there is nothing to show")
		}
	}
	r.finish()
}

func TestAChangeOfResolutionIsSurvived(t *testing.T) {
	r := newRig(t, Options{})
	r.until(oneTurnMade)
	for _, size := range []image.Point{{1, 1}, {301, 7}, {241, 431}} {
		r.resize(size.X, size.Y)
		r.until(func(Event) bool {
			picture := r.Picture()
			if got, want := image.Pt(picture.Cols(), picture.Rows()), r.options.Overlay.Size(size); got != want {
				t.Errorf("a frame of %v is shown at %v, want %v", size, got, want)
			}
			return true
		})
	}
	r.finish()
}

func TestAPauseKeepsTheSolveAndStopsItsClock(t *testing.T) {
	r := newRig(t, Options{})
	before := r.until(oneTurnMade)
	first, second := r.Pause("the camera is unplugged"), r.Pause("the camera is unplugged")
	if first.Paused == "" || first.Say == "" || second.Say != "" || second.Next != before.Next {
		t.Errorf("paused with %+v and then %+v", first, second)
	}
	r.clock += time.Hour
	if after := r.until(func(Event) bool { return true }); after.Paused != "" || after.Colors != before.Colors || after.Say == "" {
		t.Errorf("resumed with %+v", after)
	}
	if summary := r.finish().Summary; summary.Seconds > 60 || summary.Turns != 4 {
		t.Errorf("the summary is %+v", summary)
	}
}

func TestAMirroredSourceIsNotMirroredAgain(t *testing.T) {
	corner := func(mirrored assemble.Mirroring) (pixels []byte) {
		r := newRig(t, Options{Coach: coach.Options{Scan: assemble.Options{Mirrored: mirrored}}, Overlay: overlay.Options{Mirror: true, Bare: true}})
		r.flip = mirrored == assemble.MirrorYes
		r.until(func(e Event) bool {
			picture := r.Picture()
			pixels = picture.ToBytes()[:3*picture.Cols()*20]
			return e.Next != ""
		})
		r.finish()
		return pixels
	}
	if !bytes.Equal(corner(assemble.MirrorNo), corner(assemble.MirrorYes)) {
		t.Error("the room is shown the other way round")
	}
}
