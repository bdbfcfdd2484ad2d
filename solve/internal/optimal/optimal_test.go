package optimal

import (
	"math/rand/v2"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/cubie"
	"github.com/cubecoach/cubecoach/internal/testenv"
	"github.com/cubecoach/cubecoach/solve/internal/coord"
	"github.com/cubecoach/cubecoach/solve/internal/twophase"
	"github.com/cubecoach/cubecoach/solve/internal/variant"
)

// ball maps every cube within four turns of a state to its distance. It knows
// only stickers, and shares nothing with the searches under test.
func ball(centre cube.State, faces int) map[cube.State]int {
	distances, frontier := map[cube.State]int{centre: 0}, []cube.State{centre}
	for depth := 1; depth <= 4; depth++ {
		var next []cube.State
		for _, state := range frontier {
			for turn := range 3 * faces {
				child := state.Apply(cube.Turn(cube.Face(turn/3), 1+turn%3))
				if _, seen := distances[child]; !seen {
					distances[child], next = depth, append(next, child)
				}
			}
		}
		frontier = next
	}
	return distances
}

// bruteForce meets in the middle. It returns 9 for anything over 8.
func bruteForce(state cube.State, home map[cube.State]int, faces int) int {
	shortest := 9
	for middle, out := range ball(state, faces) {
		if back, ok := home[middle]; ok {
			shortest = min(shortest, out+back)
		}
	}
	return shortest
}

func load(t *testing.T) Solver {
	t.Helper()
	solver, err := twophase.Load(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return Solver{solver}
}

// walkOnly is IDA* with no help from the two-phase search.
func (s Solver) walkOnly(t *testing.T, state cube.State, without coord.TurnSet, longest int) twophase.Result {
	monitor := twophase.NewMonitor(t.Context(), twophase.Request{})
	variants := variant.Append(nil, cubie.FromState(state), variant.Axes, without, false)
	for length := shortestLength; length <= longest && !monitor.Result().Found; length++ {
		s.searchLength(monitor, variants, length, 2)
	}
	return monitor.Result()
}

func scramble(rng *rand.Rand, length, faces int) cube.State {
	var moves cube.Moves
	for len(moves) < length {
		moves = append(moves, cube.Turn(cube.Face(rng.IntN(faces)), 1+rng.IntN(3))).Simplified()
	}
	return cube.Solved(3).Apply(moves...)
}

func pattern(t *testing.T, notation string) cube.State {
	t.Helper()
	moves := testenv.Moves(t, notation, 3)
	return cube.Solved(3).Apply(moves...).Relabelled()
}

func TestBothSearchesAgreeWithBruteForce(t *testing.T) {
	solver, rng := load(t), rand.New(rand.NewPCG(1, 1))
	for faces, without := range map[int]coord.TurnSet{6: 0, 5: coord.FaceTurns(cube.B)} {
		home := ball(cube.Solved(3), faces)
		// Symmetric cubes, cubes in the subgroup, and scrambles longer than their solutions.
		var states []cube.State
		for _, notation := range []string{"M2 E2 S2", "M E M' E'", "M2 E M2 E'", "(R2 U2)4", "(R U R' U')4", "R L U2 R' L'", "U D' R L' F2", "B2 R2 L2"} {
			states = append(states, pattern(t, notation))
		}
		for length := 3; length <= 9; length++ {
			states = append(states, scramble(rng, length, faces))
		}
		if testing.Short() {
			states = states[:2]
		}
		for _, state := range states {
			want := bruteForce(state, home, faces)
			for name, result := range map[string]twophase.Result{
				"IDA*":      solver.walkOnly(t, state, without, 8),
				"two-phase": solver.Solver.Search(t.Context(), cubie.FromState(state), twophase.Request{Below: 9, Shortest: 8, Without: without}),
			} {
				if result.Found != (want <= 8) || result.Found && (len(result.Turns) != want || !state.Apply(result.Moves()...).IsSolved()) {
					t.Errorf("%s with %d faces on %v: got %q, want %d turns", name, faces, state, result.Moves(), want)
				}
			}
		}
	}
}

func TestTheTwoProofsAgreeBeyondBruteForce(t *testing.T) {
	solver, rng := load(t), rand.New(rand.NewPCG(2, 2))
	for i := range 24 {
		state := scramble(rng, 10+i%3, 3+i%4)
		walked := solver.walkOnly(t, state, 0, 12)
		phased := solver.Solver.Search(t.Context(), cubie.FromState(state), twophase.Request{Threads: 1 + i%2})
		if !phased.Optimal() || len(phased.Turns) != len(walked.Turns) {
			t.Errorf("%v: IDA* found %q, and two-phase %q", state, walked.Moves(), phased.Moves())
		}
	}
}

func TestDeepCubesGetABoundAndNoClaim(t *testing.T) {
	state := cube.Random(3, rand.New(rand.NewPCG(3, 3)))
	result := load(t).Search(t.Context(), cubie.FromState(state), twophase.Request{Nodes: 400_000})
	if result.Optimal() || result.LowerBound < 13 || result.LowerBound > 15 || len(result.Turns) > 20 || !state.Apply(result.Moves()...).IsSolved() {
		t.Errorf("got %+v", result)
	}
}
