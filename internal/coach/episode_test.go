package coach_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/sim"
	"github.com/cubecoach/cubecoach/solve"
)

// episodes is how many cubes each kind of person solves; a longer soak may ask for more.
func episodes(usual int) int {
	if asked, err := strconv.Atoi(os.Getenv("CUBECOACH_TEST_EPISODES")); err == nil {
		return asked
	}
	if testing.Short() {
		return 1
	}
	return usual
}

// play has a simulated person follow the coach to the end. It returns the codes of the faults that were named.
func (s *stage) play(habits sim.Habits) map[string]bool {
	s.t.Helper()
	holder, faults := sim.NewHolder(s.state, habits), map[string]bool{}
	for s.view.Phase != coach.Solved {
		if s.now > 10*time.Minute {
			s.t.Fatalf("seed %d is not solved after %v:\n%s", habits.Seed, s.now, s)
		}
		pose := holder.Pose(s.now, sim.Instruction{Step: s.view.Step, Moves: s.view.Next, Advice: s.view.Advice.Code, Fault: s.view.Fault})
		s.state = pose.State
		if s.frame(pose); s.view.Fault != nil {
			faults[s.view.Fault.Code] = true
		}
	}
	return faults
}

func TestABeginnersHabitsEndSolvedWithoutBlame(t *testing.T) {
	for name, habits := range map[string]sim.Habits{
		"fingers": {Fingers: 0.5}, "skew": {Skew: 0.6}, "lap": {Lap: 0.5}, "hesitant": {Hesitant: 0.5},
	} {
		t.Run(name, func(t *testing.T) {
			for habits.Seed = range uint64(episodes(1)) {
				s := newStage(t, cube.Random(3, rand.New(rand.NewPCG(habits.Seed, 4))), coach.Options{})
				s.film(sim.Look{Seed: habits.Seed, Stickerless: habits.Seed%2 == 1, Grain: true})
				if faults := s.play(habits); s.view.Summary.Slips > 0 || len(faults) > 0 {
					t.Errorf("seed %d: blamed for %d slips and %v:\n%s", habits.Seed, s.view.Summary.Slips, faults, s)
				}
			}
		})
	}
}

func TestAMishapIsNamedAndMendedWheneverItStrikes(t *testing.T) {
	for _, mishap := range []sim.Mishap{sim.TwistedCorner, sim.FlippedEdge, sim.SwappedPieces} {
		for _, after := range []int{2, 6} {
			for seed := range uint64(episodes(2)) {
				s := solvedBy(t, shortSolution, coach.Options{})
				faults := s.play(sim.Habits{Seed: seed, Mishap: mishap, MishapAfter: after})
				if !faults[string(mishap)] || s.view.Summary.Slips > 0 {
					t.Errorf("%s after turn %d, seed %d: named %v, blamed for %d slips:\n%s", mishap, after, seed, faults, s.view.Summary.Slips, s)
				}
			}
		}
	}
}

func TestPeopleOfAllKindsAreLedToSolved(t *testing.T) {
	for _, c := range []struct {
		size     int
		method   solve.Method
		slips    float64
		episodes int
		// turns bounds the mean number of turns that the coach counts.
		turns float64
	}{
		{size: 3, episodes: 3, turns: 23},
		{size: 3, slips: 0.1, episodes: 4, turns: 32},
		{size: 3, slips: 0.25, episodes: 4, turns: 48},
		{size: 3, method: solve.Beginner, slips: 0.05, episodes: 2, turns: 140},
		{size: 2, slips: 0.1, episodes: 6, turns: 16},
		{size: 4, slips: 0.05, episodes: 1, turns: 65},
	} {
		t.Run(fmt.Sprintf("size %d %s slips %v", c.size, c.method, c.slips), func(t *testing.T) {
			if c.size == 4 && testing.Short() {
				t.Skip("builds the 4x4 tables")
			}
			turns, seconds, count := 0, 0.0, episodes(c.episodes)
			for seed := range uint64(count) {
				state := cube.Random(c.size, rand.New(rand.NewPCG(seed, 3)))
				s := newStage(t, state, coach.Options{Solve: solve.Options{Method: c.method}})
				s.film(sim.Look{Seed: seed, Stickerless: seed%2 == 1, Pitch: float64(seed%3) * 12, Grain: true})
				s.play(sim.Habits{Seed: seed, Slips: c.slips, Regrips: c.slips})
				turns += s.view.Summary.Turns
				seconds += s.now.Seconds()
				if c.slips == 0 && s.view.Summary.Slips > 0 {
					t.Errorf("seed %d: blamed for %d slips:\n%s", seed, s.view.Summary.Slips, strings.Join(s.transcript, "\n"))
				}
			}
			mean := float64(turns) / float64(count)
			t.Logf("%.1f turns and %.0f s a cube", mean, seconds/float64(count))
			if count > 1 && mean > c.turns {
				t.Errorf("%.1f turns a cube, want at most %v", mean, c.turns)
			}
		})
	}
}

func TestAFaultThatIsLeftAloneIsCheckedByAScanAndNamedAgain(t *testing.T) {
	s := solvedBy(t, shortSolution, coach.Options{})
	holder := sim.NewHolder(s.state, sim.Habits{Mishap: sim.TwistedCorner, MishapAfter: 2})
	var phases []string
	for s.now < time.Minute { // this person never mends anything
		pose := holder.Pose(s.now, sim.Instruction{Step: s.view.Step, Moves: s.view.Next})
		s.state = pose.State
		s.frame(pose)
		if phase := fmt.Sprint(s.view.Phase, " ", s.view.Fault != nil); !slices.Contains(phases[max(0, len(phases)-1):], phase) {
			phases = append(phases, phase)
		}
	}
	if got := strings.Join(phases, ", "); !strings.Contains(got, "solve true, solve false, scan false") || !strings.HasSuffix(got, "solve true") || strings.Count(got, "scan") != 1 {
		t.Errorf("it went through %s:\n%s", got, s)
	}
	if s.view.Fault == nil || !strings.Contains(s.view.Fault.Message, "any one can mend it") {
		t.Errorf("the fault is %v", s.view.Fault)
	}
}
