package pipeline

import (
	"bytes"
	"image"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/render/overlay"
	"github.com/cubecoach/cubecoach/internal/sim"
)

const (
	frameTime                      = time.Second / 15
	mirrorImage raster.Orientation = 2
)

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
	frame := &raster.Image{}
	for range 1500 {
		r.clock += frameTime
		view := r.View()
		picture := r.camera.Render(r.holder.Pose(r.clock, sim.Instruction{Step: view.Step, Moves: view.Next}))
		frame.LoadUpright(picture, map[bool]raster.Orientation{false: raster.Upright, true: mirrorImage}[r.flip])
		var err error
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
	for i, frame := range []*raster.Image{nil, {}} {
		event, err := r.Step(t.Context(), frame, r.clock)
		if err != nil || event.Skipped == "" || event.Frame != before.Frame+1+i || event.Step != before.Step || event.Cue != "" {
			t.Errorf("got %+v and %v after %+v", event, err, before)
		}
		if picture := r.Picture(); picture.Rect.Empty() {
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
			if got, want := picture.Rect.Size(), r.options.Overlay.Size(size); got != want {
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
			pixels = bytes.Clone(picture.Pix[:20*picture.Stride])
			return e.Next != ""
		})
		r.finish()
		return pixels
	}
	if !bytes.Equal(corner(assemble.MirrorNo), corner(assemble.MirrorYes)) {
		t.Error("the room is shown the other way round")
	}
}
