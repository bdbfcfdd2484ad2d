package coach_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/coach/plan"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/sim"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

const frameTime = time.Second / 10

// stage films a cube for a coach, and writes down each instruction.
type stage struct {
	t      testing.TB
	coach  *coach.Coach
	camera *sim.Camera
	// state is the real cube, in the Western scheme.
	state cube.State
	// goal is what the coach may call solved, if that is not a solved cube.
	goal    cube.State
	now     time.Duration
	view    coach.View
	picture raster.Image

	mirrored   bool
	transcript []string
}

// newStage starts a coach that has been told the cube.
func newStage(t testing.TB, state cube.State, options coach.Options) *stage {
	options.From = &cube.Reading{State: state, Scheme: calibrate.Letters}
	return newScanningStage(t, state, options)
}

func newScanningStage(t testing.TB, state cube.State, options coach.Options) *stage {
	s := &stage{t: t, coach: coach.New(options), state: state, mirrored: options.Scan.Mirrored == assemble.MirrorYes}
	s.film(sim.Look{Viewpoint: options.Scan.Viewpoint})
	return s
}

func (s *stage) film(look sim.Look) {
	look.Width, look.Height = 240, 180
	s.camera = sim.NewCamera(look)
}

// frame steps the coach, and does its searches at once.
func (s *stage) frame(pose sim.Pose) {
	s.t.Helper()
	s.now += frameTime
	pose.Time = s.now
	s.picture.Load(s.camera.Render(pose))
	for row := range slices.Chunk(s.picture.Pix, 3*s.picture.Width) {
		for left, right := 0, len(row)-3; s.mirrored && left < right; left, right = left+3, right-3 {
			*(*[3]byte)(row[left:]), *(*[3]byte)(row[right:]) = [3]byte(row[right:]), [3]byte(row[left:])
		}
	}
	s.coach.Step(&s.picture, s.now)
	s.settle()
}

func (s *stage) settle() {
	s.t.Helper()
	for job := s.coach.Job(); job != nil; job = s.coach.Job() {
		job.Run(s.t.Context())
		if err := s.coach.Deliver(job); err != nil {
			s.t.Fatal(err)
		}
	}
	before := s.view
	s.view = s.coach.View()
	if s.view.Phase == coach.Solved && before.Phase != coach.Solved && !plan.Reached(s.state, s.goal) {
		s.t.Fatalf("falsely solved at %v:\n%s", s.now, strings.Join(s.transcript, "\n"))
	}
	if s.view.Step != before.Step {
		line := fmt.Sprintf("%s [%v]", s.view.Phase, s.view.Next)
		if s.view.Notice != "" && (s.view.Notice != before.Notice || s.view.Cue == coach.CueWrong) {
			line += " " + s.view.Notice
		}
		s.transcript = append(s.transcript, line)
	}
}

func (s *stage) hold(length time.Duration) {
	s.t.Helper()
	for range length / frameTime {
		s.frame(sim.Pose{State: s.state})
	}
}

func (s *stage) hide(length time.Duration) {
	s.t.Helper()
	for range length / frameTime {
		s.frame(sim.Pose{State: s.state, Lowered: 1})
	}
}

// do makes the moves one after another, then holds the cube still briefly.
func (s *stage) do(text string) {
	s.t.Helper()
	s.transcript = append(s.transcript, "> "+text)
	for _, move := range testenv.Moves(s.t, text, s.state.Size()) {
		steps := 4 + 2*int(1-move.Quarters%2)
		for step := 1; step < steps; step++ {
			s.frame(sim.Pose{State: s.state, Move: move, Progress: float64(step) / float64(steps)})
		}
		s.state = s.state.Apply(move)
		s.hold(frameTime)
	}
	s.hold(7 * frameTime)
}

// doUnseen makes the moves out of the picture.
func (s *stage) doUnseen(text string) {
	s.t.Helper()
	s.transcript = append(s.transcript, "> unseen "+text)
	s.hide(2 * time.Second)
	s.state = s.state.Apply(testenv.Moves(s.t, text, s.state.Size())...)
	s.hold(time.Second)
}

// String lists the instructions so far.
func (s *stage) String() string { return strings.Join(s.transcript, "\n") }

func (s *stage) press(key coach.Key) {
	s.t.Helper()
	s.transcript = append(s.transcript, "> key "+string(key))
	s.coach.Press(key)
	s.settle()
}

// obey follows the coach to the end.
func (s *stage) obey() {
	s.t.Helper()
	for range 150 {
		switch {
		case s.view.Phase == coach.Solved:
			return
		case len(s.view.Next) > 0:
			s.do(s.view.Next.String())
		default:
			s.hold(3 * frameTime)
		}
	}
	s.t.Fatalf("never solved:\n%s", strings.Join(s.transcript, "\n"))
}

func (s *stage) expect(want string) {
	s.t.Helper()
	lines := strings.Split(strings.TrimSpace(want), "\n")
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	if got, want := strings.Join(s.transcript, "\n"), strings.Join(lines, "\n"); got != want {
		s.t.Errorf("transcript:\n%s\nwant:\n%s", got, want)
	}
}
