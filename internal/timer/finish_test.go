package timer

import (
	"strings"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/follow/analysis"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/sim"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

func TestTheFinishIsDatedToTheLastTurnOrAsked(t *testing.T) {
	if testing.Short() {
		t.Skip("follows many frames")
	}
	const lookRound, solution = "y y y x x x y x", "L U' R U L'"
	type scene struct {
		moves  string
		still  time.Duration
		hidden bool
	}
	for name, test := range map[string]struct {
		scramble string
		scenes   []scene
		// lastTurn is the scene that solves the cube, or -1.
		lastTurn int
		unsure   bool
	}{
		"shown at once":            {"L U' R' U L'", []scene{{solution, 0, false}, {lookRound, 0, false}}, 0, false},
		"one side held still":      {"L U' R' U L'", []scene{{solution, 0, false}, {"", 2 * time.Second, false}, {lookRound, 0, false}}, 0, false},
		"hidden in a regrip":       {"L U' R' U L'", []scene{{solution, 0, false}, {"y", time.Second, true}, {lookRound, 0, false}}, 0, false},
		"plain side toward camera": {"F B' R", []scene{{"R' B", 0, false}, {"", time.Second, false}, {"F'", 0, false}, {lookRound, 0, false}}, 2, true},
		"last turn out of sight":   {"L U' R' U L'", []scene{{"L U' R U", 0, false}, {"L'", time.Second, true}, {lookRound, 0, false}}, 1, true},
		"two sides are not plain":  {"R2 U2 R2 U2 R2 U2 R", []scene{{"R'", 0, false}, {lookRound, 0, false}}, -1, false},
	} {
		t.Run(name, func(t *testing.T) {
			state := testenv.Scrambled(t, test.scramble, 3)
			line := NewFinishLine(analysis.Options{Start: colored.Cube{State: state, Scheme: colored.Western}})
			camera := sim.NewCamera(sim.Look{Seed: 2, Width: 240, Height: 180, Grain: true})
			var now, ended time.Duration
			var picture raster.Image
			for i, s := range test.scenes {
				moves := testenv.Moves(t, s.moves, 3)
				film := sim.NewFilm(state, moves, sim.Pace{TurnsPerSecond: 2, Rest: 0.4, Still: 400*time.Millisecond + s.still})
				if i == test.lastTurn {
					ended = now + film.Turns[len(film.Turns)-1].End
				}
				for pose := range film.Poses(30) {
					if now += time.Second / 30; s.hidden {
						pose.Lowered = 1
					}
					pose.Time = now
					picture.Load(camera.Render(pose))
					_, err := line.See(t.Context(), &picture, now)
					must(t, err)
				}
				state = state.Apply(moves...)
			}
			got := line.Verdict()
			switch late := time.Duration(got.Since)*time.Millisecond - ended; {
			case (got.Sides == got.Needed) != state.IsSolved():
				t.Errorf("the verdict is %+v", got)
			case !state.IsSolved(), got.Unsure && test.unsure:
			case got.Unsure || late.Abs() > 200*time.Millisecond:
				t.Errorf("%v late: %+v", late, got)
			case !test.unsure && !testenv.Scrambled(t, test.scramble+" "+got.Moves, 3).IsSolved() || !strings.Contains(got.Moves, "@"):
				t.Errorf("the moves are %s", got.Moves)
			}
		})
	}
}

func TestACaseIsTimedFromItsFirstTurnToItsLast(t *testing.T) {
	if testing.Short() {
		t.Skip("follows many frames")
	}
	for _, algorithm := range algs.Keyed("sune", "t") {
		clock := NewCaseClock(colored.Cube{State: algorithm.Case(), Scheme: colored.Western}, follow.Options{})
		film := sim.NewFilm(algorithm.Case(), algorithm.Moves, sim.Pace{TurnsPerSecond: 3, Rest: 0.2, Still: time.Second})
		camera := sim.NewCamera(sim.Look{Seed: 2, Width: 240, Height: 180, Pitch: 25})
		var picture raster.Image
		for pose := range film.Poses(30) {
			picture.Load(camera.Render(pose))
			clock.See(&picture, pose.Time)
		}
		near := func(ms int64, turn sim.Turn) bool {
			return ms >= turn.Start.Milliseconds() && ms <= turn.End.Milliseconds()+200
		}
		if !near(clock.Began, film.Turns[0]) || !near(clock.Ended, film.Turns[len(film.Turns)-1]) {
			t.Errorf("%s: %+v for %+v", algorithm.Name, clock.CaseMarks, film.Turns)
		}
	}
}
