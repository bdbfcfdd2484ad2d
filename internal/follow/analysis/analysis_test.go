package analysis_test

import (
	"slices"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/follow/analysis"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/sim"
	"github.com/cubecoach/cubecoach/internal/teach/review"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

const solution = "R U R' F' U2 F R U' R' U L' U L"

// studio films a cube from the solver's side, which the analysis is not told.
type studio struct {
	*testing.T
	film   *analysis.Film
	camera *sim.Camera
	state  cube.State
	now    time.Duration
	// turns holds when each move was half way.
	turns []time.Duration
}

func newStudio(t *testing.T, told bool) *studio {
	state := cube.Solved(3).Apply(testenv.Moves(t, solution, 3).Inverse()...)
	options := analysis.Options{Size: 3, GuessView: true}
	if told {
		options.Start = colored.Cube{State: state, Scheme: colored.Western}
	}
	look := sim.Look{Seed: 1, Width: 240, Height: 180, Pitch: 28, Viewpoint: viewpoint.Shared, Grain: true}
	return &studio{T: t, film: analysis.New(options), camera: sim.NewCamera(look), state: state}
}

// do films some moves, out of the picture if lowered is 1.
func (s *studio) do(notation string, lowered float64) {
	var picture raster.Image
	moves := testenv.Moves(s, notation, 3)
	film := sim.NewFilm(s.state, moves, sim.Pace{TurnsPerSecond: 3, Rest: 0.3, Still: 800 * time.Millisecond, Cover: 0.3})
	for _, turn := range film.Turns {
		s.turns = append(s.turns, s.now+(turn.Start+turn.End)/2)
	}
	for pose := range film.Poses(30) {
		s.now += time.Second / 30
		pose.Time, pose.Lowered = s.now, lowered
		picture.Load(s.camera.Render(pose))
		if err := s.film.See(s.Context(), &picture, s.now); err != nil {
			s.Fatal(err)
		}
	}
	s.state = s.state.Apply(moves...)
}

func (s *studio) solves() []analysis.Solve {
	s.Helper()
	solves, err := s.film.Solves(s.Context())
	if err != nil {
		s.Fatal(err)
	}
	return solves
}

func written(s analysis.Solve) string { return review.Plain(s.Moves).String() }

func TestASolveIsWrittenAsItWasMadeAndCanBeCorrected(t *testing.T) {
	s := newStudio(t, true)
	s.do(solution, 0)
	solve := s.solves()[0]
	if written(solve) != solution || !solve.Solved() {
		t.Fatalf("solved is %v after %s", solve.Solved(), written(solve))
	}
	for i, m := range solve.Moves {
		if (m.At - s.turns[i]).Abs() > 200*time.Millisecond {
			t.Errorf("move %d is dated %v, and was made at %v", i, m.At, s.turns[i])
		}
	}
	corrected, err := s.film.Correct(t.Context(), 0, 4, testenv.Moves(t, "U' U'", 3))
	if want := "R U R' F' U' U' F R U' R' U L' U L"; err != nil || written(corrected[0]) != want || !corrected[0].Solved() {
		t.Errorf("the correction gives %v: %+v", err, corrected)
	}
}

func TestAFilmThatIsCutShortIsNotSolved(t *testing.T) {
	s := newStudio(t, true)
	s.do("R U R' F' U2 F R U' R' U", 0)
	if solve := s.solves()[0]; solve.Solved() || written(solve) != "R U R' F' U2 F R U' R' U" {
		t.Errorf("solved is %v after %s", solve.Solved(), written(solve))
	}
}

func TestTurnsOutOfSightAreNeverGivenAsSeen(t *testing.T) {
	s := newStudio(t, true)
	s.do("R U R' F' U2", 0)
	from := s.now
	s.do("F R", 1)
	to := s.now + 500*time.Millisecond
	s.do("U' R' U L' U L", 0)
	solve := s.solves()[0]
	hidden := slices.DeleteFunc(slices.Clone(solve.Moves), func(m analysis.Move) bool { return m.At < from || m.At > to || m.Move.IsRotation() })
	if len(hidden) != 2 || !hidden[0].Guessed || !hidden[1].Guessed || !solve.Solved() {
		t.Errorf("solved is %v after %s, of which %v were hidden", solve.Solved(), review.Timed(solve.Moves), review.Plain(hidden))
	}
}

func TestSeveralSolvesAreToldApartWithNoScrambleGiven(t *testing.T) {
	s := newStudio(t, false)
	start := s.state
	for _, moves := range []string{"y y y y x x x x", solution, "", "R U F' L", "", "L' F U' R'", "y y x"} {
		s.do(moves, 0)
	}
	solves := s.solves()
	if len(solves) != 2 || !grip.Same(solves[0].Start.State, start) || !solves[0].Solved() || review.Plain(solves[1].Moves).Length() != 4 {
		for _, solve := range solves {
			t.Errorf("solved is %v after %s", solve.Solved(), written(solve))
		}
	}
}

func TestAFilmWithNoCubeIsRefused(t *testing.T) {
	s := newStudio(t, true)
	s.do("R", 1)
	_, err := s.film.Solves(t.Context())
	if err == nil || reply.Refuse(err).Error.Code != "no_cube" {
		t.Errorf("got %v", err)
	}
}
