package coach_test

import (
	"fmt"
	"math/rand/v2"
	"os"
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

func (s *stage) play(habits sim.Habits, limit time.Duration) {
	s.t.Helper()
	holder := sim.NewHolder(s.state, habits)
	for s.view.Phase != coach.Solved {
		if s.now > limit {
			s.t.Fatalf("seed %d is not solved after %v:\n%s", habits.Seed, limit, strings.Join(s.transcript, "\n"))
		}
		pose := holder.Pose(s.now, sim.Instruction{Step: s.view.Step, Moves: s.view.Next})
		s.state = pose.State
		if pose.Progress > 0 || pose.Lowered > 0.3 {
			s.frame(nil)
		} else {
			s.frame(s.faces())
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
		{size: 3, episodes: 6, turns: 23},
		{size: 3, slips: 0.1, episodes: 8, turns: 32},
		{size: 3, slips: 0.25, episodes: 8, turns: 48},
		{size: 3, method: solve.Beginner, slips: 0.05, episodes: 2, turns: 140},
		{size: 2, slips: 0.1, episodes: 12, turns: 16},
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
				s.topInView, s.covered = seed%3 == 2, 0.08
				s.play(sim.Habits{Seed: seed, Slips: c.slips, Regrips: c.slips}, 10*time.Minute)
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
