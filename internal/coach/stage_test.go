package coach_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/detect"
)

const frameTime = time.Second / 15

// stage plays a cube to a coach as the detector would report it, with no pixels,
// and writes down each instruction.
type stage struct {
	t     testing.TB
	coach *coach.Coach
	rng   *rand.Rand
	// state is the real cube; a sticker's value is its calibrate.Color.
	state cube.State
	now   time.Duration
	view  coach.View

	topInView bool
	mirrored  bool
	// covered is the share of stickers under a finger in any frame.
	covered    float64
	transcript []string
}

func parse(t testing.TB, text string, size int) cube.Moves {
	t.Helper()
	moves, err := cube.ParseMoves(text, size)
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

func scrambled(t testing.TB, size int, text string) cube.State {
	t.Helper()
	return cube.Solved(size).Apply(parse(t, text, size)...)
}

// newStage starts a coach that has been told the cube.
func newStage(t testing.TB, state cube.State, options coach.Options) *stage {
	options.From = &cube.Reading{State: state, Scheme: calibrate.Letters}
	return newScanningStage(t, state, options)
}

func newScanningStage(t testing.TB, state cube.State, options coach.Options) *stage {
	return &stage{t: t, coach: coach.New(options), state: state, rng: rand.New(rand.NewPCG(1, 2))}
}

func (s *stage) face(name cube.Face, corners detect.Quad, weight float64) detect.Face {
	size := s.state.Size()
	face := detect.Face{Size: size, Corners: corners, Confidence: 1}
	for i := range size * size {
		row, column := i/size, i%size
		if name == cube.U { // seen from behind, so upside down
			row, column = size-1-row, size-1-column
		}
		if s.mirrored {
			column = size - 1 - column
		}
		sample := calibrate.Sample{Lab: calibrate.Default().Centres[s.state.At((int(name)*size+row)*size+column)], Weight: weight}
		if s.rng.Float64() < s.covered {
			sample = calibrate.Sample{Lab: calibrate.FromRGB(215, 150, 110), Weight: 0.05}
		}
		sample.L += s.rng.NormFloat64()
		sample.A += s.rng.NormFloat64()
		sample.B += s.rng.NormFloat64()
		face.Samples = append(face.Samples, sample)
	}
	return face
}

func (s *stage) faces() []detect.Face {
	faces := []detect.Face{s.face(cube.B, detect.Quad{{X: 240, Y: 160}, {X: 400, Y: 160}, {X: 400, Y: 320}, {X: 240, Y: 320}}, 1)}
	if s.topInView {
		faces = append(faces, s.face(cube.U, detect.Quad{{X: 250, Y: 110}, {X: 390, Y: 110}, {X: 400, Y: 160}, {X: 240, Y: 160}}, 0.6))
	}
	return faces
}

// frame steps the coach, and does its searches at once.
func (s *stage) frame(faces []detect.Face) {
	s.t.Helper()
	s.now += frameTime
	s.coach.Step(detect.Frame{Time: s.now, Width: 640, Height: 480, Faces: faces})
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
	if s.view.Phase == coach.Solved && before.Phase != coach.Solved && !s.state.IsSolved() {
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
		s.frame(s.faces())
	}
}

func (s *stage) hide(length time.Duration) {
	s.t.Helper()
	for range length / frameTime {
		s.frame(nil)
	}
}

// do makes the moves in one unseen motion, then holds the cube still briefly.
func (s *stage) do(text string) {
	s.t.Helper()
	s.transcript = append(s.transcript, "> "+text)
	s.hide(4 * frameTime)
	s.state = s.state.Apply(parse(s.t, text, s.state.Size())...)
	s.hold(8 * frameTime)
}

func (s *stage) press(key coach.Key) {
	s.t.Helper()
	s.transcript = append(s.transcript, "> key "+string(key))
	s.coach.Press(key)
	s.settle()
}

// obey follows the coach to the end.
func (s *stage) obey() {
	s.t.Helper()
	for range 400 {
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
