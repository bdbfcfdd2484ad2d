package cross

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
)

// The counts are the well-known ones for a fixed cross.
func TestTableHasTheKnownDistances(t *testing.T) {
	counts := make([]int, 10)
	for _, row := range distances().steps {
		for _, steps := range row {
			counts[steps]++
		}
	}
	if want := []int{1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102}; !slices.Equal(counts[1:], want) {
		t.Fatalf("got %v, want %v", counts[1:], want)
	}
}

func TestEverySequenceMakesTheCrossInTheFewestTurns(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		p := position.Of(cube.Random(3, rng))
		s, all := stateOf(&p), slices.Collect(Shortest(p))
		if len(all) == 0 {
			t.Fatalf("%v has no cross", p.State())
		}
		for _, turns := range all {
			if end := p.After(turns...); !lesson.Cross.Goal.Met(&end) || len(turns) != int(distances().steps[s[0]][s[1]])-1 {
				t.Fatalf("%v on %v", turns, p.State())
			}
		}
	}
}
