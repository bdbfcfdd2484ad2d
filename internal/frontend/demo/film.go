package demo

import (
	"context"
	"io"
	"math/rand/v2"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/media/camera"
	"github.com/cubecoach/cubecoach/internal/pipeline"
	"github.com/cubecoach/cubecoach/internal/sim"
)

const (
	fps = 20
	// solvedHold is how long the film stays on the solved cube.
	solvedHold = 3 * time.Second
	// The film is given up after this long with no move, or this many instructions.
	maxWait  = 30 * time.Second
	maxSteps = 3000
)

// Options fix the whole film.
type Options struct {
	Size int
	Seed uint64
	// Slips is the share of turns that go wrong. Regrips come half as often.
	Slips float64
	// Width and Height are 640 and 480 unless set.
	Width, Height int
}

// Film is a camera.Source whose next picture depends on the latest instruction.
type Film struct {
	camera *sim.Camera
	holder *sim.Holder
	told   sim.Instruction
	pose   sim.Pose
	frame  raster.Image
	frames int
	// movedAt is the time of the latest move, and solvedAt of the coach's "solved", or 0.
	movedAt, solvedAt time.Duration
	failure           error
}

// New scrambles a cube and hands it to someone. The seed also picks the kind of
// cube, the room and the light.
func New(options Options) *Film {
	seed := options.Seed
	state := cube.Random(options.Size, rand.New(rand.NewPCG(seed, 0)))
	look := sim.Look{
		Seed: seed, Width: options.Width, Height: options.Height, Grain: true, Stickerless: seed%2 == 0,
		Light: []sim.Light{sim.Overcast, sim.Daylight, sim.Lamp}[seed%3],
		Pitch: []float64{4, 24, 24, 14, 20}[seed%5],
	}
	return &Film{
		camera: sim.NewCamera(look),
		holder: sim.NewHolder(state, sim.Habits{Seed: seed, Slips: options.Slips, Regrips: options.Slips / 2}),
	}
}

// Instruct tells the person what the coach made of the latest frame.
func (f *Film) Instruct(event pipeline.Event) error {
	moves, err := cube.ParseMoves(event.Next, f.pose.State.Size())
	if err != nil {
		return err
	}
	f.told = sim.Instruction{Step: event.Step, Moves: moves}
	switch {
	case event.Phase != coach.Solved:
		f.solvedAt = 0
	case f.solvedAt == 0:
		f.solvedAt = f.pose.Time
	}
	switch {
	case f.pose.Time-f.movedAt > maxWait:
		f.failure = fault.New("demo", "the demo stalled at %q", event.Prompt)
	case event.Step > maxSteps:
		f.failure = fault.New("demo", "the demo was given up after %d instructions", maxSteps)
	case f.over() && !f.holder.State().IsSolved():
		f.failure = fault.New("demo", "the coach said solved, but the demo's cube is %v", f.holder.State())
	}
	return nil
}

func (f *Film) over() bool { return f.solvedAt > 0 && f.pose.Time-f.solvedAt >= solvedHold }

// Next films a frame. The film ends with io.EOF only if the cube is truly solved.
func (f *Film) Next(context.Context) (camera.Frame, error) {
	if f.failure != nil {
		return camera.Frame{}, f.failure
	}
	if f.over() {
		return camera.Frame{}, io.EOF
	}
	f.pose = f.holder.Pose(time.Duration(f.frames)*time.Second/fps, f.told)
	f.frames++
	if f.pose.Progress > 0 {
		f.movedAt = f.pose.Time
	}
	f.frame.Load(f.camera.Render(f.pose))
	return camera.Frame{Picture: &f.frame, Time: f.pose.Time}, nil
}

// Live is false: time is counted in frames.
func (f *Film) Live() bool { return false }

// FPS returns the number of frames a second.
func (f *Film) FPS() float64 { return fps }

// Close has nothing to free.
func (f *Film) Close() error { return nil }
