package twophase

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/cubie"
	"github.com/cubecoach/cubecoach/solve/internal/coord"
	"github.com/cubecoach/cubecoach/solve/internal/prune"
	"github.com/cubecoach/cubecoach/solve/internal/variant"
)

// solvers returns the solver with the small tables, and with the large one unless tests are short.
func solvers(t *testing.T) []*Solver {
	t.Helper()
	small, err := Load(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	if !testing.Short() {
		if _, err := prune.LargeTable.Load(t.Context(), nil); err != nil {
			t.Fatal(err)
		}
	}
	fastest, err := LoadFastest(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return slices.Compact([]*Solver{small, fastest})
}

// A cached table is trusted by its name and version, so the bytes must not change under them.
func TestTablesChangeOnlyWithTheirVersions(t *testing.T) {
	if runtime.GOARCH != "amd64" && runtime.GOARCH != "arm64" {
		t.Skip("the checksums are for little-endian machines")
	}
	solvers(t)
	var got []string
	for _, table := range Tables[:len(Tables)-1] {
		got = append(got, fmt.Sprintf("%s v%d %08x", table.Name, table.Version, crc32.ChecksumIEEE(table.Loaded())))
	}
	want := []string{"coordinates v2 5461ce66", "phase1-small v2 71ae54e9", "phase2 v2 abcdea5e", "places v1 f19f7e55"}
	if !slices.Equal(got, want) {
		t.Errorf("raise the version of each table that changed, then record it here:\n%#v", got)
	}
}

// Nodes stand in for time, which a test cannot trust. Losing the pre-moves, an axis
// or the inverse would multiply them.
func TestNineCubesInTenMeetTheirBudget(t *testing.T) {
	for _, solver := range solvers(t) {
		for _, request := range []Request{
			{Target: 20, Nodes: 25_000, Shortest: CheapDepth},
			{Target: 22, Nodes: 150_000, Without: coord.FaceTurns(cube.B)},
		} {
			rng, missed := rand.New(rand.NewPCG(1, 1)), 0
			for range 100 {
				state := cube.Random(3, rng)
				result := solver.Search(t.Context(), cubie.FromState(state), request)
				if !state.Apply(result.Moves()...).IsSolved() {
					t.Fatalf("%v: got %q", state, result.Moves())
				}
				if len(result.Turns) > request.Target {
					missed++
				}
			}
			if missed > 10 {
				t.Errorf("large %v: %d of 100 cubes missed %d turns", solver.Large, missed, request.Target)
			}
		}
	}
}

// solutionsIn returns every solution of at most 21 turns that the jobs find.
func solutionsIn(t *testing.T, solver *Solver, jobs []job) (solutions []string) {
	monitor := NewMonitor(t.Context(), Request{Target: 21, Below: 22, Each: func(turns []uint8) bool {
		solutions = append(solutions, Result{Turns: turns}.Moves().String())
		return true
	}})
	w := newWorker(solver.newSearch(monitor, cubie.FromState(cube.Random(3, rand.New(rand.NewPCG(5, 5))))))
	defer w.release()
	for _, w.job = range jobs {
		w.run()
	}
	slices.Sort(solutions)
	return solutions
}

func TestRoundsFindTheSameHoweverTheyAreCutUpOrPruned(t *testing.T) {
	for _, r := range []round{{0, 11}, {1, 10}, {2, 9}, {3, 8}, {4, 7}} {
		var want []string
		for _, solver := range solvers(t) {
			for _, parts := range []int{1, cubie.TurnCount, cubie.TurnCount * cubie.TurnCount} {
				jobs := make([]job, parts)
				for part := range jobs {
					jobs[part] = r.job(part, parts, variant.All)
				}
				got := solutionsIn(t, solver, jobs)
				if want == nil {
					want = got
				}
				if len(got) == 0 || !slices.Equal(got, want) {
					t.Errorf("round %v in %d parts, large %v: %d solutions, want %d", r, parts, solver.Large, len(got), len(want))
				}
			}
		}
	}
}

func TestRunPausesWithinARound(t *testing.T) {
	monitor := NewMonitor(t.Context(), Request{})
	solvers(t)[0].Run(monitor, cubie.FromState(cube.Random(3, rand.New(rand.NewPCG(2, 2)))), 100_000)
	if result := monitor.Result(); monitor.Stopped() || result.Nodes < 100_000 || result.Nodes > 105_000 {
		t.Errorf("got %+v", result)
	}
}
